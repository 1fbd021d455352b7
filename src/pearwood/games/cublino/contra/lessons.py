"""Cublino Contra's lessons."""

from pearwood.definition.lesson import Lesson
from pearwood.game import Ply
from pearwood.games.cublino.contra.battle import battles, losses
from pearwood.games.cublino.lessons import rolls_six


def _arrives(ply: Ply) -> str | None:
    return None if ply.outcome else "Not there yet. One of your dice is only a step from the far side."


def _removes(ply: Ply) -> str | None:
    if losses(ply, "dark"):
        return None
    for battle in battles(ply):
        if battle.defenders[battle.square].player == "dark":
            dark = "Dark's die and its friend make" if len(battle.defenders) > 1 else "Dark's die shows"
            return f"{dark} {battle.defence}, and your dice make {battle.attack}. You need more than dark."
    return "No battle yet. It takes two of your dice beside the same dark die. Corners do not count."


def _supports(ply: Ply) -> str | None:
    if totals := losses(ply, "light").get("d4"):
        return f"Dark won the battle, {totals}. Bring a big number next to your 2."
    if not battles(ply):
        return "Running away works too! But this time stay, and bring a friend next to your 2."
    return None


def _removes_two(ply: Ply) -> str | None:
    if len(losses(ply, "dark")) == 2:
        return None
    if losses(ply, "dark"):
        return "That removed one. Find the square that is beside both of dark's dice."
    return _removes(ply)


LESSONS = (
    Lesson(
        "Reach the far side",
        "Dice tip one square forward or sideways. Get just one to the far side and you win: do it now!",
        "vv3vv/3K3/5j1/7/1m5/7/W1W2WW l 0",
        _arrives,
        "One die across is all it takes. Dark will try to stop you.",
        ("d6",),
    ),
    Lesson(
        "Grow strong",
        "The pips on top are a die's strength. Tip this one so that 6 comes up.",
        "1v1v1v1/7/7/3F3/7/7/1W3W1 l 0",
        rolls_six,
        "A 6 is the strongest a die can be.",
        ("d4",),
    ),
    Lesson(
        "Two against one",
        "Two of your dice beside a dark die start a battle. Bring a second die next to dark's 4.",
        "1v3v1/7/2Jm3/7/3F3/7/5W1 l 0",
        _removes,
        "3 and 4 make 7. That is more than 4, so dark's die is out.",
        ("d5",),
    ),
    Lesson(
        "A tie is not enough",
        "You need more pips than dark, not just as many. Two dice could join in: which one beats the 5?",
        "1v3v1/7/2Jq1F1/7/3K3/7/7 l 0",
        _removes,
        "You counted first, and you won the battle.",
        ("d5",),
    ),
    Lesson(
        "Friends help",
        "Dice of one colour that stand side by side add up their pips. Attack the dark 4 that has no friend.",
        "3v3/1u5/1mJ1Jm1/7/1F3F1/7/7 l 0",
        _removes,
        "All alone, that die had only 4 against your 7.",
        ("b5", "f5"),
    ),
    Lesson(
        "Help your own",
        "Dark has 6 against your 2, and will win after your move. Bring a strong friend next to it.",
        "1v3v1/7/3j3/2kF1G1/7/3A3/7 l 0",
        _supports,
        "Together your dice are strong enough, so nothing is lost.",
        ("d4",),
    ),
    Lesson(
        "Two at once",
        "After each move, every battle on the board is fought. Remove both dark dice with one tip.",
        "3v3/7/1Je1jF1/3I3/2G4/7/7 l 0",
        _removes_two,
        "One die fought in two battles, and won them both!",
        ("c5", "e5"),
    ),
)
