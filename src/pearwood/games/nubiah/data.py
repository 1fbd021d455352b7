"""Nubiah's part of what the browser is sent."""

from functools import cache
from typing import Literal, TypedDict, cast

from pearwood.definition.serializer import Serializer
from pearwood.games.nubiah.position import Lane, NubiahPosition, Push, Tile
from pearwood.values import Event, Player, Tally


class TileData(TypedDict):
    """A neutral tile is null."""

    player: Player
    pips: int


class LaneData(TypedDict):
    name: str
    squares: list[str]
    sums: Tally
    needs: Tally


class PushData(TypedDict):
    kind: Literal["push"]
    tile: TileData
    lane: str
    entry: str
    exit: str
    dropped: TileData | None


class NubiahPieces(TypedDict):
    tiles: dict[str, TileData | None]
    hands: dict[Player, list[int]]
    lanes: list[LaneData]


class NubiahTotals(TypedDict):
    sums: list[Tally]  # by lane


class NubiahSerializer(Serializer[NubiahPosition]):
    def pieces(self, position: NubiahPosition) -> NubiahPieces:
        hands = position.hands
        return {
            "tiles": {square: _tile(tile) if tile else None for square, tile in position.tiles.items()},
            "hands": {player: list(hand) for player, hand in hands.items()},
            "lanes": list(map(_lane, position.lanes)),
        }

    def totals(self, position: NubiahPosition) -> NubiahTotals:
        return {"sums": position.lane_sums()}

    def event(self, event: Event) -> PushData:
        push = cast(Push, event)
        # Its slides follow from its lane, and would be most of the message.
        return {
            "kind": "push",
            "lane": push.lane,
            "entry": push.entry,
            "exit": push.exit,
            "tile": _tile(push.tile),
            "dropped": _tile(push.dropped) if push.dropped else None,
        }


@cache
def _tile(tile: Tile) -> TileData:
    return {"player": tile.player, "pips": tile.pips}


def _lane(lane: Lane) -> LaneData:
    return LaneData(name=lane.name, squares=list(lane.squares), sums=dict(lane.sums), needs=dict(lane.needs))
