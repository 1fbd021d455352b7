"""What Nubiah's inputs have in common."""

from collections.abc import Hashable, Iterator
from itertools import accumulate, product

from pearwood.definition.training import Image, TrainingHints, number_parts
from pearwood.games.nubiah.features import GROUPS, MOVE_GROUPS
from pearwood.games.nubiah.layout import ENTRIES, LANES, SQUARES
from pearwood.games.nubiah.symmetry import SYMMETRIES


def _parts(group: str, index: int) -> Iterator[Hashable]:
    if group == "tiles":
        square, tile = divmod(index, 16)
        yield from (("tile", tile), ("owner", square, tile // 8), (("pips", square, tile // 8), tile % 8 / 4))
    elif group in ("owners", "choices"):
        yield group, index % (GROUPS[group] // 4)
    elif group == "leads":
        yield group, index % 25
        yield from number_parts(index // 25, index % 25, 25)
    elif group == "hands":
        whose, hand = divmod(index, 256)
        yield from (("blanks", whose, hand % 4), ("best", whose, hand.bit_length()))
        yield from (("held", whose, place) for place in range(2, 8) if hand >> place & 1)
    elif group == "sizes":
        yield from (("mine", index // 10), ("theirs", index % 10), ("lead", index // 10 - index % 10))
    elif group == "openings":
        yield group, index // 10


def _images() -> list[Image]:
    starts = dict(zip(GROUPS, accumulate(GROUPS.values(), initial=0), strict=False))
    lanes = list(LANES.values())
    # A lane's owners are five digits in base 3, and this is their number from the lane's other end.
    backwards = [sum(3**at * owner for at, owner in enumerate(row)) for row in product(range(3), repeat=5)]
    images = []
    for symmetry in SYMMETRIES[1:]:
        image = {name: SQUARES[square] for name, square in zip(SQUARES, symmetry, strict=True)}
        moved = [16 * SQUARES.index(image[name]) + tile for name in SQUARES for tile in range(16)]
        moved += range(len(moved), sum(GROUPS.values()))
        for lane, squares in enumerate(lanes):
            turned = tuple(image[name] for name in squares)
            new_lane = lanes.index(turned if turned in lanes else turned[::-1])
            for group in ("owners", "leads", "choices"):
                start, size = starts[group], GROUPS[group] // 4
                within = backwards if group == "owners" and turned not in lanes else range(size)
                for old, new in enumerate(within):
                    moved[start + size * lane + old] = start + size * new_lane + new
        rows = [7 * ENTRIES.index(image[entry]) + pips for entry in ENTRIES for pips in range(7)]
        images.append(Image(moved, rows))
    return images


HINTS = TrainingHints(
    groups=GROUPS,
    move_groups=MOVE_GROUPS,
    parts=_parts,
    images=_images,
    width=256,
    variants=[f"tiles={tiles}" for tiles in ("00123456", "0123456", "123456", "012345", "001234", "000123")],
)
