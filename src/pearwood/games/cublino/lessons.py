"""What the lessons of Pur and Contra share."""

from pearwood.game import Ply
from pearwood.games.cublino.travel import travels

ANOTHER_DIE = "That was another die. Pick the one with the ring round it."


def rolls_six(ply: Ply) -> str | None:
    (travel,) = travels(ply)
    if travel.origin != "d4":
        return ANOTHER_DIE
    top = travel.after.top
    return None if top == 6 else f"That brought up the {top}. Each square shows the face you would get."
