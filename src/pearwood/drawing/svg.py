"""The shapes that the games' pictures are made of. Lengths are in squares, and y grows downwards.

Every format starts from this SVG, so a shape is drawn once.
"""

import json
import math
import re
from collections.abc import Sequence
from html import escape
from itertools import pairwise
from typing import Literal, TypeAlias

from pearwood.messages import ENGLISH, Language, Message
from pearwood.values import Player

PEAR = "#d9a873"
DEEP_PEAR = "#b8834a"
FRAME = "#f3e6d0"
INK = "#33200f"
MARK = "#2f7d4f"
IDEA = "#1746a2"
LOSS = "#b3261e"
BODY: dict[Player, str] = {"light": "#fff8e7", "dark": "#4a2c17"}
SIDE: dict[Player, str] = {"light": FRAME, "dark": "#6f4a2c"}
PIP: dict[Player, str] = {"light": INK, "dark": "#fff8e7"}
COLOURS = (PEAR, DEEP_PEAR, FRAME, INK, MARK, IDEA, LOSS, *BODY.values(), SIDE["dark"])  # for a GIF's palette

Point: TypeAlias = tuple[float, float]

_PIXELS = 56
_PAIRS = (((-1, -1), (1, 1)), ((-1, 1), (1, -1)), ((-1, 0), (1, 0)))
_HAND_ROW = 0.62
_HEAD = 0.3  # an arrow's
_NOT_XML = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Picture:
    """A board as `seat` sees it. Its coordinates stand outside `margin` squares of room on every side.

    It reaches from `left` to `right`, and from `top` to `bottom`, which move out as rows are added.
    """

    def __init__(self, files: str, ranks: str, seat: Player = "light", margin: float = 0) -> None:
        self.seat = seat
        self.facing = 1 if seat == "light" else -1  # east is this far to the right, and north this far up
        self._files, self._ranks = files[:: self.facing], ranks[:: -self.facing]
        self.left, self.right = -0.05 - margin, len(files) + 1.05 + margin
        self.top, self.bottom = 0.4 - margin, len(ranks) + 1 + margin
        self._shapes: list[str | tuple[str, Message]] = []
        for x, file in enumerate(self._files, start=1):
            self.text(x, len(ranks) + 0.74 + margin, file)
        for y, rank in enumerate(self._ranks, start=1):
            self.text(0.26 - margin, y, rank)

    def centre(self, square: str) -> tuple[int, int]:
        return self._files.index(square[0]) + 1, self._ranks.index(square[1]) + 1

    def add_row(self, player: Player, height: float) -> float:
        """Makes room at `player`'s edge, and gives the y of its middle."""
        if player == self.seat:
            self.bottom += height
            return self.bottom - height / 2
        self.top -= height
        return self.top + height / 2

    def block(
        self, x: float, y: float, size: float, fill: str, edge: str = "none", line: float = 1.5
    ) -> None:
        left, top, side = (_px(length) for length in (x - size / 2, y - size / 2, size))
        self._shapes.append(
            f'<rect x="{left}" y="{top}" width="{side}" height="{side}" rx="{_px(size / 10)}" '
            f'fill="{fill}" stroke="{edge}" stroke-width="{line}"/>'
        )

    def piece(self, x: float, y: float, size: float, player: Player, pips: int, line: float = 1.5) -> None:
        self.block(x, y, size, BODY[player], INK, line)
        self._shapes.extend(
            f'<circle cx="{_px(x + east * size * 0.26)}" cy="{_px(y + south * size * 0.26)}" '
            f'r="{_px(size / 10.5)}" fill="{PIP[player]}"/>'
            for east, south in pip_spots(pips)
        )

    def hand(self, player: Player, tiles: Sequence[int]) -> None:
        """A row of `player`'s tiles, by their pips."""
        y, middle = self.add_row(player, _HAND_ROW), (self.left + self.right) / 2
        for index, pips in enumerate(tiles):
            self.piece(middle + _HAND_ROW * (index - (len(tiles) - 1) / 2), y, 0.54, player, pips)

    def polygon(self, corners: Sequence[Point], fill: str, edge: str = "none") -> None:
        self._shapes.append(
            f'<polygon points="{" ".join(map(_point, corners))}" fill="{fill}" stroke="{edge}" '
            'stroke-width="1.5" stroke-linejoin="round"/>'
        )

    def cross(self, x: float, y: float, size: float, colour: str) -> None:
        left, top, right, bottom = x - size / 2, y - size / 2, x + size / 2, y + size / 2
        falling, rising = ((left, top), (right, bottom)), ((left, bottom), (right, top))
        self._stroke("".join(f"M{_point(one)}L{_point(two)}" for one, two in (falling, rising)), colour, 5)

    def arrow(self, stops: Sequence[Point], colour: str, gaps: tuple[float, float]) -> None:
        """Through `stops`, but `gaps` short of the first and the last, so that it hides no piece there."""
        legs = [[origin, *_bends(origin, target), target] for origin, target in pairwise(stops)]
        first, final = legs[0], legs[-1]
        tip, neck = (_towards(final[3], final[2], gaps[1] + length) for length in (0, _HEAD))
        first[0], final[3] = _towards(first[0], first[1], gaps[0]), neck
        curves = (
            f"C{' '.join(map(_point, leg[1:]))}" if _hops(*ends) else f"L{_point(leg[3])}"
            for leg, ends in zip(legs, pairwise(stops), strict=True)
        )
        path = f"M{_point(first[0])}{''.join(curves)}"
        across, down = 0.62 * (tip[1] - neck[1]), 0.62 * (neck[0] - tip[0])
        head = [tip, (neck[0] + across, neck[1] + down), (neck[0] - across, neck[1] - down)]
        self._stroke(path, BODY["light"], 9)  # so that it shows on any piece, and in black and white
        self.polygon(head, colour, BODY["light"])
        self._stroke(path, colour, 6)

    def text(
        self,
        x: float,
        y: float,
        words: Message | str | int,
        size: float = 0.26,
        fill: str = INK,
        anchor: Literal["start", "middle", "end"] = "middle",
        bold: bool = False,
    ) -> None:
        tag = f'<text x="{_px(x)}" y="{_px(y + size * 0.35)}" font-size="{_px(size)}" fill="{fill}"'
        tag += f' text-anchor="{anchor}"' * (anchor != "middle") + ' font-weight="bold"' * bold
        self._shapes.append((tag, words) if isinstance(words, Message) else _text(tag, str(words)))

    def titled(self, title: str, language: Language | None = ENGLISH) -> str:
        """As SVG. With no language, each message is left to the page, as JSON in `data-message`."""

        def written(tag: str, words: Message) -> str:
            if language:
                return _text(tag, language.render(words))
            return _text(f'{tag} data-message="{escape(json.dumps(words.data()))}"', str(words))

        shapes = "".join(shape if isinstance(shape, str) else written(*shape) for shape in self._shapes)
        left, top = _px(self.left), _px(self.top - 0.15)
        width, height = (
            round(length * _PIXELS) for length in (self.right - self.left, self.bottom - self.top + 0.3)
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img" '
            f'viewBox="{left} {top} {width} {height}" font-family="sans-serif" text-anchor="middle">'
            f"<title>{escape(title)}</title>"
            f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{FRAME}"/>{shapes}</svg>'
        )

    def _stroke(self, path: str, colour: str, width: float) -> None:
        self._shapes.append(
            f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
            'stroke-linecap="round" stroke-linejoin="round"/>'
        )


def pip_spots(pips: int) -> list[tuple[int, int]]:
    """Where a face's pips are, in steps east and south of its middle."""
    return [(0, 0)] * (pips % 2) + [spot for pair in _PAIRS[: pips // 2] for spot in pair]


def _towards(origin: Point, target: Point, length: float) -> Point:
    share = length / math.dist(origin, target)
    return origin[0] + share * (target[0] - origin[0]), origin[1] + share * (target[1] - origin[1])


def _hops(origin: Point, target: Point) -> bool:
    return math.dist(origin, target) > 1


def _bends(origin: Point, target: Point) -> list[Point]:
    """The control points of a leg's curve. A hop bends round the square that it passes, along its edge."""
    (x, y), east, south = origin, target[0] - origin[0], target[1] - origin[1]
    sway = 0.37 * _hops(origin, target)
    return [(x + share * east + sway * south, y + share * south - sway * abs(east)) for share in (0.28, 0.72)]


def _text(tag: str, words: str) -> str:
    return f"{tag}>{escape(_NOT_XML.sub('', words))}</text>"


def _point(point: Point) -> str:
    return f"{_px(point[0])},{_px(point[1])}"


def _px(squares: float) -> str:
    return f"{round(squares * _PIXELS, 1):g}"
