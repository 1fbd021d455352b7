"""Contra's actions: where a die starts, and which way it tips."""

from collections.abc import Iterator
from itertools import product

from pearwood.definition.encoding import EncodingSpec
from pearwood.games.cublino.encoding import dice_encoding, mirrored_place, place_of
from pearwood.games.cublino.layout import NAMES

_WAYS = {(1, 0): 0, (-1, 0): 1, (0, 1): 2, (0, -1): 3}  # forward, backward, right, left


def encoding() -> EncodingSpec:
    def moves(side: int) -> Iterator[tuple[int, int]]:
        for origin, target in product(NAMES, NAMES):
            start, end = place_of(origin, side), place_of(target, side)
            way = _WAYS.get((end // 7 - start // 7, end % 7 - start % 7))
            if way is not None:
                yield from (
                    (orientation << 12 | origin << 6 | target, 4 * start + way) for orientation in range(24)
                )

    return dice_encoding(
        4 * 49, moves, lambda action: 4 * mirrored_place(action // 4) + (0, 1, 3, 2)[action % 4]
    )
