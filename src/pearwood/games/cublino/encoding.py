"""Cublino in numbers. Dark sees the board turned half round, which keeps the dice right-handed.

A place is 7 * row + column, with row 0 the viewer's home rank and column 0 on the viewer's left.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import product

from pearwood.definition.encoding import IDENTITY, EncodingSpec, Mark, Plane, SymmetrySpec
from pearwood.games.cublino.die import FROM_ACROSS, ORIENTATIONS
from pearwood.games.cublino.layout import NAMES

_PLANES = [
    Plane(f"{face} {pips}", mine, pips)
    for face, mine in (("my top", True), ("their top", False), ("far face", None), ("right face", None))
    for pips in range(1, 7)
]
_RIGHT = 18  # the first plane of the right face


def dice_encoding(
    actions: int,
    moves: Callable[[int], Iterable[tuple[int, int]]],
    mirrored: Callable[[int], int],
    describe: Callable[[int, int], str],
) -> EncodingSpec:
    def mirror(row: int, column: int, plane: int) -> Mark:
        # The face on the right goes to the left, and its opposite takes its place.
        return row, 6 - column, 2 * _RIGHT + 5 - plane if plane in range(_RIGHT, _RIGHT + 6) else plane

    flip = SymmetrySpec("flip files", mirror, mirrored, real=False)
    return EncodingSpec(7, _PLANES, actions, moves, _pieces, [IDENTITY, flip], describe=describe)


def place_of(square: int, viewer: int) -> int:
    place = 7 * (square % 8) + square // 8
    return 48 - place if viewer else place


def place_name(place: int, viewer: int) -> str:
    row, column = divmod(48 - place if viewer else place, 7)
    return NAMES[8 * column + row]


def mirrored_place(place: int) -> int:
    return place + 6 - 2 * (place % 7)


def _pieces(viewer: int) -> Iterator[tuple[int, list[Mark], int]]:
    for square, side, orientation in product(NAMES, range(2), range(24)):
        top, far, right = ORIENTATIONS[FROM_ACROSS[orientation] if viewer else orientation]
        planes = (6 * (side != viewer) + top - 1, 11 + far, _RIGHT - 1 + right)
        row, column = divmod(place_of(square, viewer), 7)
        yield square << 6 | 1 + 24 * side + orientation, [(row, column, plane) for plane in planes], -1
