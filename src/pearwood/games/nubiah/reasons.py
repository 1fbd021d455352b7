"""Why a push is good."""

from collections.abc import Iterator
from typing import cast

from pearwood.definition.reasons import MoveContext
from pearwood.drawing.view import score
from pearwood.game import Ply
from pearwood.games.nubiah.layout import LANE_TITLES
from pearwood.games.nubiah.position import NubiahPosition, Push
from pearwood.messages import Message, msg, nmsg

_FEW_TILES = 3


def returns_tile(context: MoveContext) -> Message | None:
    for push in _pushes([context.ply]):
        if push.dropped and push.dropped.player == context.opponent:
            player, pips = context.opponent_name, push.dropped.pips
            if not pips:
                return msg("It pushes {player}'s blank back to their hand.", player=player)
            return msg("It pushes {player}'s {pips} back to their hand.", player=player, pips=pips)
    return None


def shuts_lane(context: MoveContext) -> Message | None:
    shut = _lanes_entered(context.threats) - _lanes_entered(context.replies)
    after = cast(NubiahPosition, context.ply.after)
    for lane in after.lanes:
        if lane.name in shut:
            need = lane.needs[context.opponent]
            return _shut(LANE_TITLES[lane.name], context.opponent_name, need, max(after.tile_set))
    return None


def opens_lane(context: MoveContext) -> Message | None:
    opened = _lanes_entered(context.follow_ups) - _lanes_entered([context.ply, *context.choices])
    if not opened:
        return None
    return msg("It opens {lane} for {player}.", lane=LANE_TITLES[min(opened)], player=context.player_name)


def takes_back(context: MoveContext) -> Message | None:
    for push in _pushes([context.ply]):
        if push.dropped and push.dropped.player == context.player and push.dropped.pips > push.tile.pips:
            pips = push.dropped.pips
            if not push.tile.pips:
                return msg("It takes the {pips} back in hand for a blank.", pips=pips)
            return msg("It takes the {pips} back in hand for a {other}.", pips=pips, other=push.tile.pips)
    return None


def places_blank(context: MoveContext) -> Message | None:
    before, after = _hands(context)
    return msg("It gets a blank onto the board.") if after.count(0) < before.count(0) else None


def empties_hand(context: MoveContext) -> Message | None:
    before, after = map(len, _hands(context))
    if after < before and after <= _FEW_TILES:
        return nmsg(
            "It leaves {player} only {count} tile to place.",
            "It leaves {player} only {count} tiles to place.",
            after,
            player=context.player_name,
        )
    return None


def leads_lane(context: MoveContext) -> Message | None:
    before, after = (
        cast(NubiahPosition, position).lanes for position in (context.ply.before, context.ply.after)
    )
    for old, new in zip(before, after, strict=True):
        mine, theirs = new.sums[context.player], new.sums[context.opponent]
        if mine > theirs and old.sums[context.player] <= old.sums[context.opponent]:
            return msg(
                "It takes the lead in {lane}, {score}.", lane=LANE_TITLES[new.name], score=score(mine, theirs)
            )
    return None


CHECKS = returns_tile, shuts_lane, opens_lane, takes_back, places_blank, empties_hand, leads_lane


def _shut(lane: Message, player: Message, need: int, highest: int) -> Message:
    if need <= highest:
        return msg(
            "It shuts {lane}: {player} would need a {need}, and holds nothing so high.",
            lane=lane,
            player=player,
            need=need,
        )
    if need in (8, 11, 18):  # a second sentence, since English says "an 8"
        return msg("It shuts {lane}: {player} would need an {need}.", lane=lane, player=player, need=need)
    return msg("It shuts {lane}: {player} would need a {need}.", lane=lane, player=player, need=need)


def _pushes(plies: list[Ply]) -> Iterator[Push]:
    return (event for ply in plies for event in ply.events if isinstance(event, Push))


def _lanes_entered(plies: list[Ply]) -> set[str]:
    return {push.lane for push in _pushes(plies)}


def _hands(context: MoveContext) -> list[tuple[int, ...]]:
    return [
        cast(NubiahPosition, side).hands[context.player] for side in (context.ply.before, context.ply.after)
    ]
