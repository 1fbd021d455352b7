"""What Nubiah's inputs have in common."""

from collections.abc import Hashable, Iterator
from itertools import accumulate, product

from pearwood.definition.training import TrainingHints, number_parts
from pearwood.games.nubiah.features import GROUPS
from pearwood.games.nubiah.layout import FILES, LANES, RANKS, SQUARES


def _parts(group: str, index: int) -> Iterator[Hashable]:
    if group == "tiles":
        square, tile = divmod(index, 16)
        yield from (("tile", tile), ("owner", square, tile // 8), (("pips", square, tile // 8), tile % 8 / 4))
    elif group in ("owners", "choices"):
        yield index % (GROUPS[group] // 4)
    elif group == "leads":
        yield index % 25
        yield from number_parts(index // 25, index % 25, 25)
    elif group == "hands":
        whose, hand = divmod(index, 256)
        yield from (("blanks", whose, hand % 4), ("best", whose, hand.bit_length()))
        yield from (("tile", whose, place) for place in range(2, 8) if hand >> place & 1)
    elif group == "sizes":
        yield from (("mine", index // 10), ("theirs", index % 10), ("lead", index // 10 - index % 10))
    elif group == "openings":
        yield index // 10


def _symmetries() -> list[list[int]]:
    starts = dict(zip(GROUPS, accumulate(GROUPS.values(), initial=0), strict=False))
    lanes = list(LANES.values())
    # A lane's owners are five digits in base 3, and this is their number from the lane's other end.
    backwards = [sum(3**at * owner for at, owner in enumerate(row)) for row in product(range(3), repeat=5)]
    symmetries = []
    for across, up, swap in product((1, -1), (1, -1), (1, -1)):
        image = {}
        for name in SQUARES:
            x, y = (FILES[::across].index(name[0]), RANKS[::up].index(name[1]))[::swap]
            image[name] = FILES[x] + RANKS[y]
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
        symmetries.append(moved)
    return symmetries


HINTS = TrainingHints(groups=GROUPS, parts=_parts, symmetries=_symmetries)
