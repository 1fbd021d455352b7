"""Contra's actions: where a die starts, and which way it tips."""

from collections.abc import Iterator
from itertools import product

from pearwood.definition.encoding import EncodingSpec
from pearwood.games.cublino.encoding import dice_encoding, mirrored_place, place_name, place_of
from pearwood.games.cublino.layout import NAMES

_WAYS = {(1, 0): 0, (-1, 0): 1, (0, 1): 2, (0, -1): 3}
_WAY_NAMES = ("forward", "backward", "right", "left")


def encoding() -> EncodingSpec:
    def moves(side: int) -> Iterator[tuple[int, int]]:
        for origin, target in product(NAMES, NAMES):
            start, end = place_of(origin, side), place_of(target, side)
            way = _WAYS.get((end // 7 - start // 7, end % 7 - start % 7))
            if way is not None:
                yield from (
                    (orientation << 12 | origin << 6 | target, 4 * start + way) for orientation in range(24)
                )

    def mirrored(action: int) -> int:
        return 4 * mirrored_place(action // 4) + (0, 1, 3, 2)[action % 4]

    def describe(side: int, action: int) -> str:
        place, way = divmod(action, 4)
        rows, columns = list(_WAYS)[way]
        row, column = place // 7 + rows, place % 7 + columns
        if row in range(7) and column in range(7):
            return f"{place_name(place, side)}-{place_name(7 * row + column, side)}"
        return f"{place_name(place, side)} {_WAY_NAMES[way]}, off the board"

    return dice_encoding(4 * 49, moves, mirrored, describe)
