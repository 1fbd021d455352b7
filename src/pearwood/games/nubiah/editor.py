"""Nubiah's cells from tiles that someone has placed by hand."""

from collections.abc import Mapping

from pearwood.definition import Piece
from pearwood.errors import PositionError, quoted
from pearwood.games.nubiah.layout import SQUARES, TILE_SET
from pearwood.games.nubiah.rules import check_tiles
from pearwood.messages import msg
from pearwood.values import PLAYERS


def place_tiles(pieces: Mapping[str, Piece]) -> bytes:
    cells = bytearray(len(SQUARES))
    for square, tile in pieces.items():
        if square not in SQUARES:
            raise PositionError(msg("no tile can stand on {square}", square=quoted(square)))
        if tile.top not in TILE_SET:
            raise PositionError(msg("the tile on {square} must have 0 to 6 pips", square=square))
        cells[SQUARES.index(square)] = 8 * PLAYERS.index(tile.player) + tile.top + 1
    check_tiles(cells)  # hands are drawn too, so the tiles must be those of the set
    return bytes(cells)
