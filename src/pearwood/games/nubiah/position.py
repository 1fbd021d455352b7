"""Nubiah's pieces and events as data."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from pearwood.games.nubiah.board import NubiahBoard
from pearwood.games.nubiah.layout import LANES, SQUARES, TILE_SETS
from pearwood.position import Position
from pearwood.values import PLAYERS, Event, Player


@dataclass(frozen=True, slots=True)
class Tile:
    """A player's tile. Wherever a tile can be neutral, None stands for that."""

    player: Player
    pips: int


@dataclass(frozen=True, slots=True)
class Lane:
    name: str  # "rank 2"
    squares: tuple[str, ...]  # the first and the last are its entries
    sums: Mapping[Player, int]
    needs: Mapping[Player, int]  # the fewest pips with which each player may enter; it can exceed every tile


@dataclass(frozen=True, slots=True)
class Slide:
    tile: Tile | None
    origin: str
    target: str


@dataclass(frozen=True, slots=True)
class Push(Event):
    """`tile` went in at `entry`, four tiles slid along, and `dropped` fell out beyond `exit`."""

    tile: Tile
    lane: str
    entry: str
    exit: str
    slid: tuple[Slide, ...]
    dropped: Tile | None


TILE_OF_CELL = [Tile(PLAYERS[cell >> 3], (cell & 7) - 1) if cell & 7 else None for cell in range(16)]


class NubiahPosition(Position):
    __slots__ = ()

    @property
    def tile_set(self) -> tuple[int, ...]:
        """The pips of all of a player's tiles, in hand or not, lowest first."""
        return TILE_SETS[self._rules.switches["tiles"]]

    @property
    def tiles(self) -> dict[str, Tile | None]:
        """The tile on each of the 16 squares that are not fixed."""
        return {square: TILE_OF_CELL[cell] for square, cell in zip(SQUARES, self._state[0], strict=True)}

    @property
    def hands(self) -> dict[Player, tuple[int, ...]]:
        """The pips of each player's tiles in hand, lowest first."""
        board = cast(NubiahBoard, self.new_board())
        return {player: board.hand(side) for side, player in enumerate(PLAYERS)}

    @property
    def lanes(self) -> tuple[Lane, ...]:
        board = cast(NubiahBoard, self.new_board())
        return tuple(
            Lane(name, squares, board.sums(index), board.needs(index))
            for index, (name, squares) in enumerate(LANES.items())
        )

    def lane_sums(self) -> list[dict[Player, int]]:
        """Those of `lanes`, at a fraction of the cost."""
        return list(map(cast(NubiahBoard, self.new_board()).sums, range(len(LANES))))
