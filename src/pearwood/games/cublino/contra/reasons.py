"""Why a move in Contra is good."""

from typing import cast

from pearwood.definition.reasons import MoveContext
from pearwood.game import Ply
from pearwood.games.cublino.contra.battle import losses
from pearwood.games.cublino.die_move import DieMove, die_moves, ranks_to_goal
from pearwood.games.cublino.position import CublinoPosition
from pearwood.values import Player

_NEAR = 3  # ranks


def removes(context: MoveContext) -> str | None:
    lost = losses(context.ply, context.opponent)
    if not lost:
        return None
    dice = " and on ".join(f"{square} ({totals})" for square, totals in lost.items())
    cost = " and ".join(losses(context.ply, context.player))
    price = f", at the cost of {cost}" if cost else ""
    return f"removes {context.opponent}'s {'dice' if len(lost) > 1 else 'die'} on {dice}{price}"


def only_rescue(context: MoveContext) -> str | None:
    for square, (_, totals) in _rescued(context).items():
        if context.choices and all(_still_lost(context, choice, square) for choice in context.choices):
            return f"is the only rescue: otherwise {square} is lost, {totals} as things stand"
    return None


def rescues(context: MoveContext) -> str | None:
    for square, (threat, totals) in {} if only_rescue(context) else _rescued(context).items():
        return f"saves the die on {square}, which {threat.move} would have removed, {totals}"
    return None


def attacks(context: MoveContext) -> str | None:
    old = _at_risk([context.ply, *context.choices], context.opponent)
    for square, (ply, totals) in _at_risk(context.follow_ups, context.opponent).items():
        if square not in old:
            return f"threatens {ply.move}, which would remove the die on {square}, {totals}"
    return None


def nears_goal(context: MoveContext) -> str | None:
    for moved in _surviving(context):
        if moved.ranks_gained > 0 and (left := moved.ranks_left) <= _NEAR:
            return f"brings a die within {left} {'rank' if left == 1 else 'ranks'} of the goal"
    return None


def bars_way(context: MoveContext) -> str | None:
    targets = {moved.target for moved in _surviving(context)}
    dice = cast(CublinoPosition, context.ply.after).dice
    for threat in die_moves(*context.threats):
        near = threat.ranks_gained > 0 and ranks_to_goal(threat.origin, context.opponent) <= _NEAR
        if near and threat.target in targets and threat.origin in dice:
            return f"stands in the way of {context.opponent}'s die on {threat.origin}"
    return None


def strengthens(context: MoveContext) -> str | None:
    for moved in _surviving(context):
        if moved.after.top > moved.before.top:
            return f"turns a {moved.before.top} into a stronger {moved.after.top}"
    return None


CHECKS = removes, only_rescue, rescues, attacks, bars_way, nears_goal, strengthens


def _surviving(context: MoveContext) -> list[DieMove]:
    lost = losses(context.ply, context.player)
    return [moved for moved in die_moves(context.ply) if moved.target not in lost]


def _at_risk(plies: list[Ply], owner: Player) -> dict[str, tuple[Ply, str]]:
    """The dice of `owner` that one of `plies` removes, by square, with such a ply and its totals."""
    return {square: (ply, totals) for ply in plies for square, totals in losses(ply, owner).items()}


def _rescued(context: MoveContext) -> dict[str, tuple[Ply, str]]:
    threatened = _at_risk(context.threats, context.player)
    return {at: how for at, how in threatened.items() if not _still_lost(context, context.ply, at)}


def _still_lost(context: MoveContext, ply: Ply, square: str) -> bool:
    """Whether the die that stood on `square` goes with `ply`, or can be removed by the reply."""
    now = {moved.origin: moved.target for moved in die_moves(ply)}.get(square, square)
    return now in losses(ply, context.player) or now in _at_risk(context.replies_to(ply), context.player)
