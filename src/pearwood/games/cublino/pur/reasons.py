"""Why a move in Pur is good."""

from typing import cast

from pearwood.definition.reasons import MoveContext
from pearwood.drawing.view import score
from pearwood.games.cublino.die_move import DieMove, die_moves
from pearwood.games.cublino.pur.position import PurPosition
from pearwood.messages import Message, msg, nmsg

_HIGH_FACE = 5
_LONG_WAY = 4  # ranks


def lands_on_goal(context: MoveContext) -> Message | None:
    for moved in die_moves(context.ply):
        if moved.arrives:
            return msg("It lands on the goal showing {top}.", top=moved.after.top)
    return None


def improves_face(context: MoveContext) -> Message | None:
    for moved in die_moves(context.ply):
        if not moved.ranks_left and not moved.ranks_gained and moved.after.top > moved.before.top:
            return msg(
                "It turns a die on the goal from {before} to {top}.",
                before=moved.before.top,
                top=moved.after.top,
            )
    return None


def holds_back(context: MoveContext) -> Message | None:
    for choice in context.choices:
        if choice.outcome and choice.outcome.reason == "goal" and choice.outcome.winner == context.opponent:
            points = cast(PurPosition, choice.after).score
            return msg(
                "It keeps the game going: finishing with {move} would lose, {score}.",
                move=choice.move,
                score=score(points[context.player], points[context.opponent]),
            )
    return None


def leaps(context: MoveContext) -> Message | None:
    for moved in die_moves(context.ply):
        if moved.ranks_gained > 1:
            return nmsg(
                "It gains {count} rank in one move.",
                "It gains {count} ranks in one move.",
                moved.ranks_gained,
            )
    return None


def lines_up(context: MoveContext) -> Message | None:
    old = {_ends(moved) for moved in die_moves(context.ply, *context.choices)}
    came_from = {moved.target: moved.origin for moved in die_moves(context.ply)}
    for moved in _strong(die_moves(*context.follow_ups)):
        origin, target, top = _ends(moved)
        if (came_from.get(origin, origin), target, top) not in old:
            return _set_up(moved)
    return None


def blocks(context: MoveContext) -> Message | None:
    left = {_ends(moved) for moved in die_moves(*context.replies)}
    for moved in _strong(die_moves(*context.threats)):
        if _ends(moved) not in left:
            return _taken_away(moved, context.opponent_name)
    return None


def advances(context: MoveContext) -> Message | None:
    for moved in die_moves(context.ply):
        if moved.ranks_gained == 1 and not moved.arrives:
            return msg("It brings a die a rank nearer the goal, showing {top}.", top=moved.after.top)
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


def _set_up(moved: DieMove) -> Message:
    if moved.arrives:
        return msg(
            "It sets up {move}, which would land on the goal showing {top}.",
            move=moved.move,
            top=moved.after.top,
        )
    return nmsg(
        "It sets up {move}, which would gain {count} rank.",
        "It sets up {move}, which would gain {count} ranks.",
        moved.ranks_gained,
        move=moved.move,
    )


def _taken_away(moved: DieMove, player: Message) -> Message:
    if moved.arrives:
        return msg(
            "It takes away {player}'s {move}, which would land on the goal showing {top}.",
            player=player,
            move=moved.move,
            top=moved.after.top,
        )
    return nmsg(
        "It takes away {player}'s {move}, which would gain {count} rank.",
        "It takes away {player}'s {move}, which would gain {count} ranks.",
        moved.ranks_gained,
        player=player,
        move=moved.move,
    )
