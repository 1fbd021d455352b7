"""Cublino's cells from dice that someone has placed by hand, be they too few or too many."""

from collections.abc import Mapping

from pearwood.definition import Piece
from pearwood.errors import PositionError, quoted
from pearwood.games.cublino.die import ORIENTATIONS
from pearwood.games.cublino.layout import CELLS, NUMBERS
from pearwood.messages import msg
from pearwood.rules import Rules
from pearwood.values import PLAYERS

_ORIENTATIONS = {(top, north): index for index, (top, north, _) in enumerate(ORIENTATIONS)}


def place_dice(rules: Rules, pieces: Mapping[str, Piece]) -> bytes:
    cells = bytearray(CELLS)
    for square, die in pieces.items():
        if square not in NUMBERS:
            raise PositionError(msg("no die can stand on {square}", square=quoted(square)))
        orientation = _ORIENTATIONS.get((die.top, die.north or 0))
        if orientation is None:
            raise PositionError(
                msg("the top and the side of the die on {square} must be neighbouring faces", square=square)
            )
        cells[NUMBERS[square]] = len(ORIENTATIONS) * PLAYERS.index(die.player) + orientation + 1
    return bytes(cells)
