"""Dirty rectangles: the parts of a frame that differ from the one before, and so need painting again."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from xml.etree import ElementTree

_SHAPE = re.compile(r"<(?:rect|circle|polygon|path) [^>]*>|<text .*?</text>")
_VIEW_BOX = re.compile(r'viewBox="([^"]*)"')
_NUMBER = re.compile(r"-?[\d.]+")
_FAR = 10_000  # beyond any picture


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Region(NamedTuple):
    """An SVG of its own, whose top left corner is at this pixel of the frame."""

    corner: tuple[int, int]
    svg: str


def changed_regions(svg: str, before: str | None, zoom: float) -> list[Region]:
    """Of pictures from drawing/svg.py that are of one size. With none `before`, the whole is one region."""
    opening, shapes = svg[: svg.index(">") + 1], _SHAPE.findall(svg)
    left, top, width, height = map(float, _VIEW_BOX.findall(opening)[0].split())
    style = opening[opening.index("font-family") :]

    def region(box: Box) -> Region:
        x, y = (max(0, math.floor(length * zoom)) for length in (box.left - left, box.top - top))
        across = min(math.ceil((box.right - left) * zoom), math.floor(width * zoom)) - x
        down = min(math.ceil((box.bottom - top) * zoom), math.floor(height * zoom)) - y
        start = left + x / zoom, top + y / zoom
        whole_pixels = Box(*start, start[0] + across / zoom, start[1] + down / zoom)
        within = "".join(shape for shape in shapes if _box_of(shape).meets(whole_pixels))
        view = f"{whole_pixels.left} {whole_pixels.top} {across / zoom} {down / zoom}"
        size = f'width="{across}" height="{down}" viewBox="{view}"'
        return Region((x, y), f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}{within}</svg>')

    changed = set(shapes).symmetric_difference(_SHAPE.findall(before or ""))
    return list(map(region, _bands(map(_box_of, changed))))


def _bands(boxes: Iterable[Box]) -> list[Box]:
    """Joins the boxes that share a row of pixels."""
    bands: list[Box] = []
    for box in sorted(boxes, key=lambda box: box.top):
        if bands and box.top <= bands[-1].bottom:
            band = bands.pop()
            box = Box(
                min(band.left, box.left), band.top, max(band.right, box.right), max(band.bottom, box.bottom)
            )
        bands.append(box)
    return bands


@lru_cache(maxsize=4096)
def _box_of(markup: str) -> Box:
    """One that holds the shape, with room to spare."""
    shape = ElementTree.fromstring(markup)

    def length(*names: str) -> float:
        return sum(float(shape.get(name, 0)) for name in names)

    x, y, spare = length("x", "cx"), length("y", "cy"), 1 + length("r", "stroke-width", "font-size")
    xs, ys = [x, x + length("width")], [y, y + length("height")]
    if outline := shape.get("points") or shape.get("d"):
        numbers = list(map(float, _NUMBER.findall(outline)))
        xs, ys = numbers[::2], numbers[1::2]
    elif len(shape.text or "") > 1:
        xs = [-_FAR, _FAR]
    return Box(min(xs) - spare, min(ys) - spare, max(xs) + spare, max(ys) + spare)
