"""What the inputs for dice have in common. A mirrored die is left-handed, so there is no symmetry to use."""

from collections.abc import Hashable, Iterator

from pearwood.games.cublino.die import ORIENTATIONS


def die_parts(index: int) -> Iterator[Hashable]:
    place, orientation = divmod(index, 24)
    whose, file, rank = place // 49, place // 7 % 7, place % 7
    top, front, east = ORIENTATIONS[orientation]
    yield "square", whose, file, rank
    yield "top", whose, top
    yield "square and top", whose, file, rank, top
    yield "rank and orientation", whose, rank, orientation
    yield "front", whose, front
    yield "file and east", whose, file, east
