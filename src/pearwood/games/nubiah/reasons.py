"""Why a push is good."""

from collections.abc import Iterator
from typing import cast

from pearwood.definition.reasons import MoveContext
from pearwood.game import Ply
from pearwood.games.nubiah.layout import TILE_SET
from pearwood.games.nubiah.position import NubiahPosition, Push
from pearwood.games.nubiah.rules import tile_name

_FEW_TILES = 3


def returns_tile(context: MoveContext) -> str | None:
    for push in _pushes([context.ply]):
        if push.dropped and push.dropped.player == context.opponent:
            return f"pushes {context.opponent}'s {tile_name(push.dropped.pips)} back to their hand"
    return None


def shuts_lane(context: MoveContext) -> str | None:
    shut = _lanes_entered(context.threats) - _lanes_entered(context.replies)
    for lane in cast(NubiahPosition, context.ply.after).lanes:
        if lane.name in shut:
            need = lane.needs[context.opponent]
            lacking = ", and holds nothing so high" if need <= max(TILE_SET) else ""
            article = "an" if need in (8, 11, 18) else "a"
            return f"shuts {lane.name}: {context.opponent} would need {article} {need}{lacking}"
    return None


def opens_lane(context: MoveContext) -> str | None:
    opened = _lanes_entered(context.follow_ups) - _lanes_entered([context.ply, *context.choices])
    return f"opens {min(opened)} for {context.player}" if opened else None


def takes_back(context: MoveContext) -> str | None:
    for push in _pushes([context.ply]):
        if push.dropped and push.dropped.player == context.player and push.dropped.pips > push.tile.pips:
            return f"takes the {push.dropped.pips} back in hand for a {tile_name(push.tile.pips)}"
    return None


def places_blank(context: MoveContext) -> str | None:
    before, after = _hands(context)
    return "gets a blank onto the board" if after.count(0) < before.count(0) else None


def empties_hand(context: MoveContext) -> str | None:
    before, after = map(len, _hands(context))
    if after < before and after <= _FEW_TILES:
        return f"leaves {context.player} only {after} {'tile' if after == 1 else 'tiles'} to place"
    return None


def leads_lane(context: MoveContext) -> str | None:
    before, after = (
        cast(NubiahPosition, position).lanes for position in (context.ply.before, context.ply.after)
    )
    for old, new in zip(before, after, strict=True):
        mine, theirs = new.sums[context.player], new.sums[context.opponent]
        if mine > theirs and old.sums[context.player] <= old.sums[context.opponent]:
            return f"takes the lead in {new.name}, {mine} to {theirs}"
    return None


CHECKS = returns_tile, shuts_lane, opens_lane, takes_back, places_blank, empties_hand, leads_lane


def _pushes(plies: list[Ply]) -> Iterator[Push]:
    return (event for ply in plies for event in ply.events if isinstance(event, Push))


def _lanes_entered(plies: list[Ply]) -> set[str]:
    return {push.lane for push in _pushes(plies)}


def _hands(context: MoveContext) -> list[tuple[int, ...]]:
    return [
        cast(NubiahPosition, side).hands[context.player] for side in (context.ply.before, context.ply.after)
    ]
