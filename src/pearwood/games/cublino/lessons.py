"""What the lessons of Pur and Contra share."""

from pearwood.game import Ply
from pearwood.games.cublino.die_move import die_moves

ANOTHER_DIE = "That was another die. Pick the one with the ring round it."


def rolls_six(ply: Ply) -> str | None:
    (moved,) = die_moves(ply)
    if moved.origin != "d4":
        return ANOTHER_DIE
    top = moved.after.top
    return None if top == 6 else f"That brought up the {top}. Each square shows the face you would get."
