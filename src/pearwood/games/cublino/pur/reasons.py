"""Why a move in Pur is good."""

from typing import cast

from pearwood.definition.reasons import MoveContext
from pearwood.games.cublino.die_move import DieMove, die_moves
from pearwood.games.cublino.pur.position import PurPosition

_HIGH_FACE = 5
_LONG_WAY = 4  # ranks


def lands_on_goal(context: MoveContext) -> str | None:
    for moved in die_moves(context.ply):
        if moved.arrives:
            return f"lands on the goal showing {moved.after.top}"
    return None


def improves_face(context: MoveContext) -> str | None:
    for moved in die_moves(context.ply):
        if not moved.ranks_left and not moved.ranks_gained and moved.after.top > moved.before.top:
            return f"turns a die on the goal from {moved.before.top} to {moved.after.top}"
    return None


def holds_back(context: MoveContext) -> str | None:
    for choice in context.choices:
        if choice.outcome and choice.outcome.reason == "goal" and choice.outcome.winner == context.opponent:
            score = cast(PurPosition, choice.after).score
            return (
                f"keeps the game going: finishing with {choice.move} would lose, "
                f"{score[context.player]} to {score[context.opponent]}"
            )
    return None


def leaps(context: MoveContext) -> str | None:
    for moved in die_moves(context.ply):
        if moved.ranks_gained > 1:
            return f"gains {moved.ranks_gained} ranks in one move"
    return None


def lines_up(context: MoveContext) -> str | None:
    old = {_ends(moved) for moved in die_moves(context.ply, *context.choices)}
    came_from = {moved.target: moved.origin for moved in die_moves(context.ply)}
    for moved in _strong(die_moves(*context.follow_ups)):
        origin, target, top = _ends(moved)
        if (came_from.get(origin, origin), target, top) not in old:
            return f"sets up {_prospect(moved)}"
    return None


def blocks(context: MoveContext) -> str | None:
    left = {_ends(moved) for moved in die_moves(*context.replies)}
    for moved in _strong(die_moves(*context.threats)):
        if _ends(moved) not in left:
            return f"takes away {context.opponent}'s {_prospect(moved)}"
    return None


def advances(context: MoveContext) -> str | None:
    for moved in die_moves(context.ply):
        if moved.ranks_gained == 1 and not moved.arrives:
            return f"brings a die a rank nearer the goal, showing {moved.after.top}"
    return None


CHECKS = lands_on_goal, improves_face, holds_back, leaps, lines_up, blocks, advances


def _strong(options: list[DieMove]) -> list[DieMove]:
    return [
        moved
        for moved in options
        if (moved.after.top >= _HIGH_FACE if moved.arrives else moved.ranks_gained >= _LONG_WAY)
    ]


def _ends(moved: DieMove) -> tuple[str, str, int]:
    """What a move achieves, whichever path spells it."""
    return moved.origin, moved.target, moved.after.top


def _prospect(moved: DieMove) -> str:
    if moved.arrives:
        return f"{moved.move}, which would land on the goal showing {moved.after.top}"
    return f"{moved.move}, which would gain {moved.ranks_gained} ranks"
