"""Nubiah's head starts: the receiver's lowest tiles are on the board already."""

from pearwood.definition.head_start import SIZES, HeadStart
from pearwood.games.nubiah.layout import SQUARES, TILE_SET
from pearwood.games.nubiah.rules import NubiahRules
from pearwood.messages import nmsg
from pearwood.rules import Rules
from pearwood.values import PLAYERS

# For the standard set, lowest tile first. None is an entry, from which one push would drop it out.
_SQUARES = ("b4 d2", "c4 b3 d3 b4 d2", "b4 d4 d2 b2 c4 c2")
_LEAST_IN_HAND = 3  # with fewer, the opponent has hardly a move before the end


def head_starts(rules: Rules) -> list[HeadStart]:
    """A smaller set places the same share of its tiles, and lacks a size that would add none."""
    assert isinstance(rules, NubiahRules)
    tiles, found, placed = rules.tile_set, [], 0
    for size, squares in zip(SIZES, map(str.split, _SQUARES), strict=True):
        count = len(squares) * len(tiles) // len(TILE_SET)
        if placed < count <= len(tiles) - _LEAST_IN_HAND:
            placed, pips = count, dict(zip(squares[:count], tiles, strict=False))
            positions = {player: _position(rules, pips, side) for side, player in enumerate(PLAYERS)}
            description = nmsg(
                "{count} tile starts on the board.", "{count} tiles start on the board.", count
            )
            found.append(HeadStart(size, positions, description))
    return found


def _position(rules: NubiahRules, pips: dict[str, int], side: int) -> str:
    cells = bytes(8 * side + pips[square] + 1 if square in pips else 0 for square in SQUARES)
    return f"{rules.write_cells(cells)} l 0"
