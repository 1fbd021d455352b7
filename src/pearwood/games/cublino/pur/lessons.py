"""Cublino Pur's lessons."""

from typing import cast

from pearwood.definition.lesson import Lesson
from pearwood.drawing.view import score
from pearwood.game import Ply
from pearwood.games.cublino.die_move import die_moves
from pearwood.games.cublino.lessons import ANOTHER_DIE, rolls_six
from pearwood.games.cublino.pur.position import PurPosition
from pearwood.messages import Message, msg, nmsg


def _tips_middle(ply: Ply) -> Message | None:
    (moved,) = die_moves(ply)
    return None if moved.origin == "d1" else ANOTHER_DIE


def _jumps(ply: Ply) -> Message | None:
    (moved,) = die_moves(ply)
    if moved.origin != "d3":
        return ANOTHER_DIE
    return None if moved.jumps else msg("That was a tip. A jump lands on the square behind dark's die.")


def _chains_across(ply: Ply) -> Message | None:
    (moved,) = die_moves(ply)
    if moved.origin != "b1":
        return ANOTHER_DIE
    if not moved.jumps:
        return msg("That was a tip. Begin with a jump over the die in front.")
    return (
        None
        if moved.arrives
        else msg("You stopped on {square}. This die can jump all the way!", square=moved.target)
    )


def _scores_six(ply: Ply) -> Message | None:
    (moved,) = die_moves(ply)
    if not moved.arrives:
        return msg("That brings no new die to the far side, and only dice there score.")
    top = moved.after.top
    return None if top == 6 else msg("That die scores only {top}. Another one can land on a 6.", top=top)


def _improves_first(ply: Ply) -> Message | None:
    before, after = (cast(PurPosition, position).score for position in (ply.before, ply.after))
    if ply.outcome:
        return msg("You finished first, but dark wins, {score}.", score=score(after["dark"], after["light"]))
    if after["light"] - before["light"] == 5:
        return None
    return nmsg(
        "You have {count} point. Try again, and jump the 1 over its neighbour to turn it into a 6.",
        "You have {count} points. Try again, and jump the 1 over its neighbour to turn it into a 6.",
        after["light"],
    )


def _wins(ply: Ply) -> Message | None:
    return (
        None
        if ply.outcome
        else msg("The game goes on. Try again, and jump your last die over dark's die into the gap.")
    )


LESSONS = (
    Lesson(
        msg("Tip a die"),
        msg("Your dice race to the far side. Pick the middle one, then tip it one square forward."),
        "vvvvvvv/7/7/7/7/7/WWWWWWW l 0",
        _tips_middle,
        msg("It rolled over, and the face that looked at you came up."),
        ("d1",),
    ),
    Lesson(
        msg("Choose your face"),
        msg("Dice tip forward or sideways, but never back. Tip this one so that 6 comes up."),
        "vvvvvvv/7/7/3F3/7/7/WWW1WWW l 0",
        rolls_six,
        msg("The 6 was on its right side, so a tip to the left brought it up."),
        ("d4",),
    ),
    Lesson(
        msg("Jump"),
        msg("A die can jump over one die next to it, and turns upside down. Jump your 1 over dark's die."),
        "vvv1vvv/7/7/3j3/3A3/7/WWW1WWW l 0",
        _jumps,
        msg("Top and bottom always make 7, so the 1 became a 6."),
        ("d3",),
    ),
    Lesson(
        msg("Jump again and again"),
        msg(
            "After a jump you may jump again, even round a corner. Take this die to the far side in one move."
        ),
        "vv3vv/3i3/7/3m3/2e4/1K5/WW1WWWW l 0",
        _chains_across,
        msg("Four jumps in one move! Dice of both colours help you along."),
        ("b1",),
    ),
    Lesson(
        msg("Land on a big number"),
        msg("A die on the far side scores the pips on top. Tip one there so that 6 comes up."),
        "v2v2v/1K1v1I1/v5v/3v3/7/7/WW1W1WW l 0",
        _scores_six,
        msg("Six points, the most that a die can score."),
        ("b6", "f6"),
    ),
    Lesson(
        msg("First is not enough"),
        msg(
            "The game ends when all your dice are across, but the most points win. Dark has more, so first "
            "turn your 1 into a 6."
        ),
        "MAQ1MMM/3K3/7/6j/7/7/qqqmmm1 l 0",
        _improves_first,
        msg("Five more points! Always count before you finish."),
        ("b7",),
    ),
    Lesson(
        msg("Finish ahead"),
        msg("You both have 27 points, and your last die will score too. Bring it across to end the game."),
        "M1QVMMM/1j5/1A5/7/7/7/qqqmmm1 l 0",
        _wins,
        msg("All seven are across, and you have more points. You win!"),
        ("b5",),
    ),
)
