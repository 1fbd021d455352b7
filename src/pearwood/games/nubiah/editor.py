"""Nubiah's cells from tiles that someone has placed by hand."""

from collections.abc import Mapping
from typing import cast

from pearwood.definition import Piece
from pearwood.errors import PositionError, quoted
from pearwood.games.nubiah.layout import SQUARES, TILE_SET
from pearwood.games.nubiah.rules import NubiahRules, check_tiles
from pearwood.messages import msg
from pearwood.rules import Rules
from pearwood.values import PLAYERS


def place_tiles(rules: Rules, pieces: Mapping[str, Piece]) -> bytes:
    cells = bytearray(len(SQUARES))
    for square, tile in pieces.items():
        if square not in SQUARES:
            raise PositionError(msg("no tile can stand on {square}", square=quoted(square)))
        if tile.top not in TILE_SET:
            raise PositionError(msg("the tile on {square} must have 0 to 6 pips", square=square))
        cells[SQUARES.index(square)] = 8 * PLAYERS.index(tile.player) + tile.top + 1
    # Hands are drawn too, so the tiles must be those of the set.
    check_tiles(cells, cast(NubiahRules, rules).tile_set)
    return bytes(cells)
