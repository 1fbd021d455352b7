"""Position text from pieces that someone has placed by hand."""

from collections.abc import Mapping
from dataclasses import dataclass

from pearwood.errors import PositionError, quoted
from pearwood.games.cublino.die import ORIENTATIONS
from pearwood.games.cublino.layout import CELLS, NUMBERS
from pearwood.games.nubiah.layout import SQUARES, TILE_SET
from pearwood.games.nubiah.rules import NubiahRules
from pearwood.position import Position
from pearwood.rules import Rules
from pearwood.values import PLAYERS, Player

_ORIENTATIONS = {(top, north): index for index, (top, north, _) in enumerate(ORIENTATIONS)}


@dataclass(frozen=True)
class Piece:
    player: Player
    top: int
    north: int | None = None  # a tile has none


def position_text(rules: Rules, pieces: Mapping[str, Piece], turn: Player) -> str:
    """Whether the game can stand so is for `Game` to say, when it reads the text."""
    cells = _tiles(pieces) if isinstance(rules, NubiahRules) else _dice(pieces)
    return f"{rules._write_cells(cells)} {turn[0]} 0"


def sketch(rules: Rules, pieces: Mapping[str, Piece], turn: Player) -> Position:
    """A position to draw, though it may have too few dice or too many. Tiles must be those of the set."""
    if isinstance(rules, NubiahRules):
        return rules._read_position(position_text(rules, pieces, turn))
    return rules._position_type(rules, (_dice(pieces), PLAYERS.index(turn), 0))


def _tiles(pieces: Mapping[str, Piece]) -> bytes:
    cells = bytearray(len(SQUARES))
    for square, tile in pieces.items():
        if square not in SQUARES:
            raise PositionError(f"no tile can stand on {quoted(square)}")
        if tile.top not in TILE_SET:
            raise PositionError(f"the tile on {square} must have 0 to 6 pips")
        cells[SQUARES.index(square)] = 8 * PLAYERS.index(tile.player) + tile.top + 1
    return bytes(cells)


def _dice(pieces: Mapping[str, Piece]) -> bytes:
    cells = bytearray(CELLS)
    for square, die in pieces.items():
        if square not in NUMBERS:
            raise PositionError(f"no die can stand on {quoted(square)}")
        orientation = _ORIENTATIONS.get((die.top, die.north or 0))
        if orientation is None:
            raise PositionError(f"the top and the side of the die on {square} must be neighbouring faces")
        cells[NUMBERS[square]] = len(ORIENTATIONS) * PLAYERS.index(die.player) + orientation + 1
    return bytes(cells)
