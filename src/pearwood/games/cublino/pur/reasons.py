"""Why a move in Pur is good."""

from typing import cast

from pearwood.definition.reasons import MoveContext
from pearwood.games.cublino.die_move import DieMove, die_moves
from pearwood.games.cublino.pur.position import PurPosition

_HIGH_FACE = 5
_LONG_WAY = 4  # ranks


def lands_on_goal(context: MoveContext) -> str | None:
    for die_move in die_moves(context.ply):
        if die_move.arrives:
            return f"lands on the goal showing {die_move.after.top}"
    return None


def improves_face(context: MoveContext) -> str | None:
    for die_move in die_moves(context.ply):
        if not die_move.ranks_left and not die_move.ranks_gained and die_move.after.top > die_move.before.top:
            return f"turns a die on the goal from {die_move.before.top} to {die_move.after.top}"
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
    for die_move in die_moves(context.ply):
        if die_move.ranks_gained > 1:
            return f"gains {die_move.ranks_gained} ranks in one move"
    return None


def lines_up(context: MoveContext) -> str | None:
    old = {_ends(die_move) for die_move in die_moves(context.ply, *context.choices)}
    moved = {die_move.target: die_move.origin for die_move in die_moves(context.ply)}
    for die_move in _strong(die_moves(*context.follow_ups)):
        origin, target, top = _ends(die_move)
        if (moved.get(origin, origin), target, top) not in old:
            return f"sets up {_prospect(die_move)}"
    return None


def blocks(context: MoveContext) -> str | None:
    left = {_ends(die_move) for die_move in die_moves(*context.replies)}
    for die_move in _strong(die_moves(*context.threats)):
        if _ends(die_move) not in left:
            return f"takes away {context.opponent}'s {_prospect(die_move)}"
    return None


def advances(context: MoveContext) -> str | None:
    for die_move in die_moves(context.ply):
        if die_move.ranks_gained == 1 and not die_move.arrives:
            return f"brings a die a rank nearer the goal, showing {die_move.after.top}"
    return None


CHECKS = lands_on_goal, improves_face, holds_back, leaps, lines_up, blocks, advances


def _strong(options: list[DieMove]) -> list[DieMove]:
    return [
        die_move
        for die_move in options
        if (die_move.after.top >= _HIGH_FACE if die_move.arrives else die_move.ranks_gained >= _LONG_WAY)
    ]


def _ends(die_move: DieMove) -> tuple[str, str, int]:
    """What a move achieves, whichever path spells it."""
    return die_move.origin, die_move.target, die_move.after.top


def _prospect(die_move: DieMove) -> str:
    if die_move.arrives:
        return f"{die_move.move}, which would land on the goal showing {die_move.after.top}"
    return f"{die_move.move}, which would gain {die_move.ranks_gained} ranks"
