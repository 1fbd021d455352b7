"""What the lessons of Pur and Contra share."""

from pearwood.game import Ply
from pearwood.games.cublino.die_move import die_moves
from pearwood.messages import Message, msg

ANOTHER_DIE = msg("That was another die. Pick the one with the ring round it.")


def rolls_six(ply: Ply) -> Message | None:
    (moved,) = die_moves(ply)
    if moved.origin != "d4":
        return ANOTHER_DIE
    fault = msg(
        "That brought up the {top}. Try again: find the side with the 6, and tip the die away from it.",
        top=moved.after.top,
    )
    return None if moved.after.top == 6 else fault
