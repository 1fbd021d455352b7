"""Nubiah's part of what the browser is sent."""

from functools import cache, lru_cache
from typing import Literal, TypedDict, cast

from pearwood.definition.serializer import Serializer
from pearwood.games.nubiah.layout import TILE_SET
from pearwood.games.nubiah.position import Lane, NubiahPosition, Push, Tile
from pearwood.games.nubiah.rules import failed_sum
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
    refusals: dict[str, str]  # why it is shut to each tile that the player to move holds, by pips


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
        hands, turn = position.hands, position.turn
        return {
            "tiles": {square: _tile(tile) if tile else None for square, tile in position.tiles.items()},
            "hands": {player: list(hand) for player, hand in hands.items()},
            "lanes": [_lane(lane, turn, hands[turn]) for lane in position.lanes],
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


def _lane(lane: Lane, turn: Player, hand: tuple[int, ...]) -> LaneData:
    need, (light, dark) = lane.needs[turn], lane.sums.values()
    refusals = {str(pips): _refusal(lane.name, light, dark, need, turn, pips) for pips in hand if pips < need}
    squares, sums, needs = list(lane.squares), dict(lane.sums), dict(lane.needs)
    return LaneData(name=lane.name, squares=squares, sums=sums, needs=needs, refusals=refusals)


@lru_cache(maxsize=4096)
def _refusal(lane: str, light: int, dark: int, need: int, player: Player, pips: int) -> str:
    most = max(TILE_SET)
    remedy = "No tile is enough" if need > most else f"It takes a {need}{' or more' * (need < most)}"
    why = failed_sum({"light": light, "dark": dark}, player, pips).replace("'", "’")
    return f"Shut: in {lane} {why}. {remedy}."
