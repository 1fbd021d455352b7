"""Pur's actions: where a die starts, where it ends, and whether it shows a high face."""

from collections.abc import Iterator
from itertools import product

from pearwood.definition.encoding import EncodingSpec
from pearwood.games.cublino.die import ORIENTATIONS
from pearwood.games.cublino.encoding import dice_encoding, mirrored_place, place_name, place_of
from pearwood.games.cublino.layout import NAMES


def encoding() -> EncodingSpec:
    # Two moves share their ends only after opposite tips, whose top faces then sum to 7.
    def moves(side: int) -> Iterator[tuple[int, int]]:
        for origin, target in product(NAMES, NAMES):
            ends = 49 * place_of(origin, side) + place_of(target, side)
            for orientation, faces in enumerate(ORIENTATIONS):
                yield orientation << 12 | origin << 6 | target, 2 * ends + (faces[0] > 3)

    def mirrored(action: int) -> int:
        origin, target = divmod(action // 2, 49)
        return 2 * (49 * mirrored_place(origin) + mirrored_place(target)) + action % 2

    def describe(side: int, action: int) -> str:
        origin, target = (place_name(place, side) for place in divmod(action // 2, 49))
        return f"{origin}-{target} ({'4-6' if action % 2 else '1-3'} up)"

    return dice_encoding(2 * 49 * 49, moves, mirrored, describe)
