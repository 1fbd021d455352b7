"""Why a move in Pur is good."""

from typing import cast

from pearwood.definition.reasons import Check, MoveContext
from pearwood.games.cublino.pur.position import PurPosition
from pearwood.games.cublino.travel import Travel, travels

_HIGH_FACE = 5
_LONG_WAY = 4  # ranks


def lands_on_goal(context: MoveContext) -> str | None:
    for travel in travels(context.ply):
        if travel.arrives:
            return f"lands on the goal showing {travel.after.top}"
    return None


def improves_face(context: MoveContext) -> str | None:
    for travel in travels(context.ply):
        if not travel.ranks_left and not travel.ranks_gained and travel.after.top > travel.before.top:
            return f"turns a die on the goal from {travel.before.top} to {travel.after.top}"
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
    for travel in travels(context.ply):
        if travel.ranks_gained > 1:
            return f"gains {travel.ranks_gained} ranks in one move"
    return None


def lines_up(context: MoveContext) -> str | None:
    old = {_ends(travel) for travel in travels(context.ply, *context.choices)}
    moved = {travel.target: travel.origin for travel in travels(context.ply)}
    for travel in _strong(travels(*context.follow_ups)):
        origin, target, top = _ends(travel)
        if (moved.get(origin, origin), target, top) not in old:
            return f"sets up {_prospect(travel)}"
    return None


def blocks(context: MoveContext) -> str | None:
    left = {_ends(travel) for travel in travels(*context.replies)}
    for travel in _strong(travels(*context.threats)):
        if _ends(travel) not in left:
            return f"takes away {context.opponent}'s {_prospect(travel)}"
    return None


def advances(context: MoveContext) -> str | None:
    for travel in travels(context.ply):
        if travel.ranks_gained == 1 and not travel.arrives:
            return f"brings a die a rank nearer the goal, showing {travel.after.top}"
    return None


CHECKS: tuple[Check, ...] = (lands_on_goal, improves_face, holds_back, leaps, lines_up, blocks, advances)


def _strong(options: list[Travel]) -> list[Travel]:
    return [
        travel
        for travel in options
        if (travel.after.top >= _HIGH_FACE if travel.arrives else travel.ranks_gained >= _LONG_WAY)
    ]


def _ends(travel: Travel) -> tuple[str, str, int]:
    """What a move achieves, whichever path spells it."""
    return travel.origin, travel.target, travel.after.top


def _prospect(travel: Travel) -> str:
    if travel.arrives:
        return f"{travel.move}, which would land on the goal showing {travel.after.top}"
    return f"{travel.move}, which would gain {travel.ranks_gained} ranks"
