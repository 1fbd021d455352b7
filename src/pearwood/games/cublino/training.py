"""What the inputs for dice have in common, and their mirror image.

The mirror image of a die is left-handed, so that of a position cannot arise. It is worth the same all the
same, in a game played with such dice. Training gives those dice inputs of their own, which share their parts
with the real ones and are then left out of the network.
"""

from collections.abc import Hashable, Iterator, Mapping

from pearwood.definition.training import Image
from pearwood.games.cublino.die import ORIENTATIONS

MIRRORED = "mirrored dice"


def with_mirrored_dice(groups: Mapping[str, int]) -> dict[str, int]:
    return {**groups, MIRRORED: groups["dice"]}


def mirror_images(groups: Mapping[str, int]) -> list[Image]:
    """The dice come first among the inputs. No other input tells east from west, or by more than a face."""
    dice, inputs = groups["dice"], sum(groups.values())
    rows = [3 * (7 * (6 - place // 7) + place % 7) + 2 - way for place in range(49) for way in range(3)]
    return [Image([*range(inputs, inputs + dice), *range(dice, inputs)], rows)]


def die_parts(group: str, index: int) -> Iterator[Hashable]:
    place, orientation = divmod(index, 24)
    whose, file, rank = place // 49, place // 7 % 7, place % 7
    top, front, east = ORIENTATIONS[orientation]
    if group == MIRRORED:
        file, east = 6 - file, 7 - east
    yield "square", whose, file, rank
    yield "top", whose, top
    yield "square and top", whose, file, rank, top
    yield "square and front", whose, file, rank, front
    yield "square and east", whose, file, rank, east
    yield "rank, top and front", whose, rank, top, front
    yield "rank and orientation", whose, rank, top, front, east
    yield "front", whose, front
    yield "file and east", whose, file, east
