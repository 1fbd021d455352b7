"""Nubiah's part of what the browser is sent."""

from functools import cache
from typing import Literal, TypedDict, cast

from pearwood.definition.serializer import Serializer
from pearwood.games.nubiah.board import NubiahBoard
from pearwood.games.nubiah.layout import LANES, SQUARES
from pearwood.games.nubiah.position import TILE_OF_CELL, NubiahPosition, Push, Tile
from pearwood.values import PLAYERS, Event, Player, Tally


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
        board = cast(NubiahBoard, position.new_board())
        return {
            "tiles": {square: _TILES[cell] for square, cell in zip(SQUARES, position.state[0], strict=True)},
            "hands": {player: list(board.hand(side)) for side, player in enumerate(PLAYERS)},
            "lanes": [
                {"name": name, "squares": list(squares), "sums": board.sums(lane), "needs": board.needs(lane)}
                for lane, (name, squares) in enumerate(LANES.items())
            ],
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


_TILES = [_tile(tile) if tile else None for tile in TILE_OF_CELL]
