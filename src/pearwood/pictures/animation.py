"""What an animation is, whoever encodes it: `raster.py`, or the static site's standalone/web/gif.js."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from pearwood.drawing.svg import COLOURS
from pearwood.messages import Language
from pearwood.pictures.diagram import Diagram, Style

GIF_END = b";"
ZOOM = 1.25  # pixels for each of the SVG's
_MOVE_MS, _END_MS = 1000, 4000
_BLENDS = 5  # between each two colours; with the colours and transparency they must fit in 256


class Frame(NamedTuple):
    svg: str
    milliseconds: int


def frames(diagrams: Sequence[Diagram], style: Style, language: Language | None) -> Iterator[Frame]:
    for count, diagram in enumerate(diagrams, start=1):
        yield Frame(diagram.svg(style, language), _END_MS if count == len(diagrams) else _MOVE_MS)


def palette() -> list[list[int]]:
    """The pictures' colours, and their blends for smooth edges. With one for all frames nothing flickers."""
    colours = [list(bytes.fromhex(colour[1:])) for colour in COLOURS]
    return colours + [
        [a + (b - a) * step // (_BLENDS + 1) for a, b in zip(one, another, strict=True)]
        for one, another in combinations(colours, 2)
        for step in range(1, _BLENDS + 1)
    ]
