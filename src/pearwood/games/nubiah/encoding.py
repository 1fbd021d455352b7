"""Nubiah in numbers. Both players see the board from the same side; only the colours swap."""

from collections.abc import Iterator
from itertools import product
from typing import cast

from pearwood.definition.encoding import EncodingSpec, Mark, Plane, SymmetrySpec
from pearwood.games.nubiah.layout import ENTRIES, FILES, RANKS, SQUARES
from pearwood.games.nubiah.rules import NubiahRules

_TILES = [Plane(f"{whose} {pips}", whose == "my", pips) for whose in ("my", "their") for pips in range(7)]
_HANDS = [Plane(f"{name} in hand", mine, pips, in_hand=True) for name, mine, pips, _ in _TILES]


def encoding() -> EncodingSpec:
    return EncodingSpec(
        side=5,
        planes=[*_TILES, *_HANDS],
        actions=7 * len(ENTRIES),
        moves=lambda side: ((8 * entry + pips, 7 * entry + pips) for entry in range(8) for pips in range(7)),
        pieces=_pieces,
        symmetries=[_symmetry(*flips) for flips in product((False, True), repeat=3)],
        full_hand=lambda rules: cast(NubiahRules, rules).tile_set,
        describe=lambda side, action: f"{action % 7}@{ENTRIES[action // 7]}",
    )


def _spot(square: str) -> tuple[int, int]:
    return RANKS.index(square[1]), FILES.index(square[0])


def _pieces(viewer: int) -> Iterator[tuple[int, list[Mark], int]]:
    for (number, square), side, pips in product(enumerate(SQUARES), range(2), range(7)):
        plane = 7 * (side != viewer) + pips
        yield number << 6 | 8 * side + pips + 1, [(*_spot(square), plane)], 14 + plane


def _symmetry(transpose: bool, flip_ranks: bool, flip_files: bool) -> SymmetrySpec:
    def mark(row: int, column: int, plane: int) -> Mark:
        row, column = 4 - row if flip_ranks else row, 4 - column if flip_files else column
        return (column, row, plane) if transpose else (row, column, plane)

    def action(action: int) -> int:
        row, column, _ = mark(*_spot(ENTRIES[action // 7]), 0)
        return 7 * ENTRIES.index(FILES[column] + RANKS[row]) + action % 7

    steps = ["flip files"] * flip_files + ["flip ranks"] * flip_ranks + ["transpose"] * transpose
    return SymmetrySpec(", ".join(steps) or "identity", mark, action)
