"""Cublino Contra's lessons."""

from pearwood.definition.lesson import Lesson
from pearwood.game import Ply
from pearwood.games.cublino.contra.battle import battles, losses
from pearwood.games.cublino.lessons import rolls_six
from pearwood.messages import Message, msg, nmsg


def _arrives(ply: Ply) -> Message | None:
    return None if ply.outcome else msg("Not there yet. One of your dice is only a step from the far side.")


def _removes(ply: Ply) -> Message | None:
    if losses(ply, "dark"):
        return None
    for battle in battles(ply):
        if battle.defenders[battle.square].player == "dark":
            return nmsg(
                "Dark's die shows {defence}, and your dice make {attack}. You need more than dark.",
                "Dark's dice make {defence} together, and yours make {attack}. You need more than dark.",
                len(battle.defenders),
                defence=battle.defence,
                attack=battle.attack,
            )
    return msg("No battle yet. It takes two of your dice beside the same dark die. Corners do not count.")


def _supports(ply: Ply) -> Message | None:
    if totals := losses(ply, "light").get("d4"):
        return msg(
            "Dark won the battle, {score}, and your 2 is out. Try again, and bring a big number next to it.",
            score=totals,
        )
    if not battles(ply):
        return msg("Running away works too! But this time stay, and bring a friend next to your 2.")
    return None


def _removes_two(ply: Ply) -> Message | None:
    if len(losses(ply, "dark")) == 2:
        return None
    if losses(ply, "dark"):
        return msg("That removed one. Find the square that is beside both of dark's dice.")
    return _removes(ply)


LESSONS = (
    Lesson(
        msg("Reach the far side"),
        msg("Dice tip one square forward or sideways. Get just one to the far side and you win: do it now!"),
        "vv3vv/3K3/5j1/7/1m5/7/W1W2WW l 0",
        _arrives,
        msg("One die across is all it takes. You win! In a real game, dark will try to stop you."),
        ("d6",),
    ),
    Lesson(
        msg("Grow strong"),
        msg("The pips on top are a die's strength. Tip this one so that 6 comes up."),
        "1v1v1v1/7/7/3F3/7/7/1W3W1 l 0",
        rolls_six,
        msg("A 6 is the strongest a die can be."),
        ("d4",),
    ),
    Lesson(
        msg("Two against one"),
        msg("Two of your dice beside a dark die start a battle. Bring a second die next to dark's 4."),
        "1v3v1/7/2Jm3/7/3F3/7/5W1 l 0",
        _removes,
        msg("3 and 4 make 7. That is more than 4, so dark's die is out."),
        ("d5",),
    ),
    Lesson(
        msg("A tie is not enough"),
        msg(
            "You need more pips than dark, not just as many. Two dice can tip next to the 5: which one "
            "lands with enough on top?"
        ),
        "1v3v1/7/2Jq1F1/7/3K3/7/7 l 0",
        _removes,
        msg("3 and 6 make 9. That is more than 5, so you won the battle."),
        ("d5",),
    ),
    Lesson(
        msg("Friends help"),
        msg(
            "Dice of one colour that stand side by side add up their pips. Attack the dark 4 that has no "
            "friend."
        ),
        "3v3/1u5/1mJ1Jm1/7/1F3F1/7/7 l 0",
        _removes,
        msg("All alone, that die had only 4 against your 7."),
        ("b5", "f5"),
    ),
    Lesson(
        msg("Help your own"),
        msg(
            "Dark's 3 and 3 make 6, enough to beat your 2. Tip a friend next to your 2, so that a big "
            "number comes up."
        ),
        "1v3v1/7/3j3/2kF1G1/7/3A3/7 l 0",
        _supports,
        msg("2 and 5 make 7. Dark has only 6, so nothing is lost."),
        ("d4",),
    ),
    Lesson(
        msg("Two at once"),
        msg("After each move, every battle on the board is fought. Remove both dark dice with one tip."),
        "3v3/7/1Je1jF1/3I3/2G4/7/7 l 0",
        _removes_two,
        msg("You won 9 to 2 and 8 to 3. And your 6 is safe: the two dark dice had only 5 against it."),
        ("c5", "e5"),
    ),
)
