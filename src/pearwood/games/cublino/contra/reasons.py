"""Why a move in Contra is good."""

from typing import cast

from pearwood.definition.reasons import MoveContext
from pearwood.game import Ply
from pearwood.games.cublino.contra.battle import losses
from pearwood.games.cublino.die_move import DieMove, die_moves, ranks_to_goal
from pearwood.games.cublino.position import CublinoPosition
from pearwood.messages import Message, all_of, msg, nmsg
from pearwood.values import Player

_NEAR = 3  # ranks


def removes(context: MoveContext) -> Message | None:
    lost = losses(context.ply, context.opponent)
    if not lost:
        return None
    where = all_of(msg("on {square} ({score})", square=square, score=score) for square, score in lost.items())
    if cost := losses(context.ply, context.player):
        return nmsg(
            "It removes {player}'s die {where}, at the cost of {squares}.",
            "It removes {player}'s dice {where}, at the cost of {squares}.",
            len(lost),
            player=context.opponent_name,
            where=where,
            squares=all_of(cost),
        )
    return nmsg(
        "It removes {player}'s die {where}.",
        "It removes {player}'s dice {where}.",
        len(lost),
        player=context.opponent_name,
        where=where,
    )


def only_rescue(context: MoveContext) -> Message | None:
    for square, (_, totals) in _rescued(context).items():
        if context.choices and all(_still_lost(context, choice, square) for choice in context.choices):
            return msg(
                "It is the only rescue: otherwise {square} is lost, {score} as things stand.",
                square=square,
                score=totals,
            )
    return None


def rescues(context: MoveContext) -> Message | None:
    for square, (threat, totals) in {} if only_rescue(context) else _rescued(context).items():
        return msg(
            "It saves the die on {square}, which {move} would have removed, {score}.",
            square=square,
            move=threat.move,
            score=totals,
        )
    return None


def attacks(context: MoveContext) -> Message | None:
    old = _at_risk([context.ply, *context.choices], context.opponent)
    for square, (ply, totals) in _at_risk(context.follow_ups, context.opponent).items():
        if square not in old:
            return msg(
                "It threatens {move}, which would remove the die on {square}, {score}.",
                move=ply.move,
                square=square,
                score=totals,
            )
    return None


def nears_goal(context: MoveContext) -> Message | None:
    for moved in _surviving(context):
        if moved.ranks_gained > 0 and (left := moved.ranks_left) <= _NEAR:
            return nmsg(
                "It brings a die within {count} rank of the goal.",
                "It brings a die within {count} ranks of the goal.",
                left,
            )
    return None


def bars_way(context: MoveContext) -> Message | None:
    targets = {moved.target for moved in _surviving(context)}
    dice = cast(CublinoPosition, context.ply.after).dice
    for threat in die_moves(*context.threats):
        near = threat.ranks_gained > 0 and ranks_to_goal(threat.origin, context.opponent) <= _NEAR
        if near and threat.target in targets and threat.origin in dice:
            return msg(
                "It stands in the way of {player}'s die on {square}.",
                player=context.opponent_name,
                square=threat.origin,
            )
    return None


def strengthens(context: MoveContext) -> Message | None:
    for moved in _surviving(context):
        if moved.after.top > moved.before.top:
            return msg(
                "It turns a {before} into a stronger {top}.", before=moved.before.top, top=moved.after.top
            )
    return None


CHECKS = removes, only_rescue, rescues, attacks, bars_way, nears_goal, strengthens


def _surviving(context: MoveContext) -> list[DieMove]:
    lost = losses(context.ply, context.player)
    return [moved for moved in die_moves(context.ply) if moved.target not in lost]


def _at_risk(plies: list[Ply], owner: Player) -> dict[str, tuple[Ply, Message]]:
    """The dice of `owner` that one of `plies` removes, by square, with such a ply and its totals."""
    return {square: (ply, totals) for ply in plies for square, totals in losses(ply, owner).items()}


def _rescued(context: MoveContext) -> dict[str, tuple[Ply, Message]]:
    threatened = _at_risk(context.threats, context.player)
    return {at: how for at, how in threatened.items() if not _still_lost(context, context.ply, at)}


def _still_lost(context: MoveContext, ply: Ply, square: str) -> bool:
    """Whether the die that stood on `square` goes with `ply`, or can be removed by the reply."""
    now = {moved.origin: moved.target for moved in die_moves(ply)}.get(square, square)
    return now in losses(ply, context.player) or now in _at_risk(context.replies_to(ply), context.player)
