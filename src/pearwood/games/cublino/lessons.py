"""What the lessons of Pur and Contra share."""

from pearwood.game import Ply
from pearwood.games.cublino.die_move import die_moves

ANOTHER_DIE = "That was another die. Pick the one with the ring round it."


def rolls_six(ply: Ply) -> str | None:
    (die_move,) = die_moves(ply)
    if die_move.origin != "d4":
        return ANOTHER_DIE
    top = die_move.after.top
    return None if top == 6 else f"That brought up the {top}. Each square shows the face you would get."
