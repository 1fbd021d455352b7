"""The shapes that the games' pictures are made of. Lengths are in squares, and rank 1 is at the bottom."""

from html import escape

from pearwood.values import Player

PEAR = "#d9a873"
FRAME = "#f3e6d0"
INK = "#33200f"
MARK = "#2f7d4f"
LOSS = "#b3261e"
BODY: dict[Player, str] = {"light": "#fff8e7", "dark": "#4a2c17"}
PIP: dict[Player, str] = {"light": INK, "dark": "#fff8e7"}

_PIXELS = 56
_PAIRS = (((-1, -1), (1, 1)), ((-1, 1), (1, -1)), ((-1, 0), (1, 0)))


class Picture:
    """A square board with its coordinates, and `footer` rows of room below."""

    def __init__(self, files: str, ranks: str, footer: float) -> None:
        self._files, self._ranks = files, ranks
        self._width, self._height = len(files) + 1.5, len(ranks) + 1.5 + footer
        self._shapes: list[str] = []
        for x, file in enumerate(files, start=1):
            self.text(x, len(ranks) + 0.8, file)
        for y, rank in enumerate(reversed(ranks), start=1):
            self.text(0.22, y, rank)

    def centre(self, square: str) -> tuple[int, int]:
        return self._files.index(square[0]) + 1, len(self._ranks) - self._ranks.index(square[1])

    def block(self, x: float, y: float, size: float, fill: str, edge: str = "none") -> None:
        left, top, side = (_px(length) for length in (x - size / 2, y - size / 2, size))
        self._shapes.append(
            f'<rect x="{left}" y="{top}" width="{side}" height="{side}" rx="{_px(size / 10)}" '
            f'fill="{fill}" stroke="{edge}" stroke-width="2"/>'
        )

    def piece(self, x: float, y: float, size: float, player: Player, pips: int) -> None:
        self.block(x, y, size, BODY[player], INK)
        self._shapes.extend(
            f'<circle cx="{_px(x + east * size / 4)}" cy="{_px(y + south * size / 4)}" '
            f'r="{_px(size / 11)}" fill="{PIP[player]}"/>'
            for east, south in pip_spots(pips)
        )

    def text(self, x: float, y: float, words: object, size: float = 0.26, fill: str = INK) -> None:
        self._shapes.append(
            f'<text x="{_px(x)}" y="{_px(y + size * 0.35)}" font-size="{_px(size)}" fill="{fill}">'
            f"{escape(str(words))}</text>"
        )

    def titled(self, title: str) -> str:
        width, height = _px(self._width), _px(self._height)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img" '
            f'viewBox="{_px(-0.25)} {_px(-0.1)} {width} {height}" '
            'font-family="sans-serif" text-anchor="middle">'
            f"<title>{escape(title)}</title>"
            f'<rect x="{_px(-0.25)}" y="{_px(-0.1)}" width="{width}" height="{height}" rx="10" '
            f'fill="{FRAME}"/>{"".join(self._shapes)}</svg>'
        )


def pip_spots(pips: int) -> list[tuple[int, int]]:
    """Where a face's pips are, in steps east and south of its middle."""
    return [(0, 0)] * (pips % 2) + [spot for pair in _PAIRS[: pips // 2] for spot in pair]


def _px(squares: float) -> str:
    return f"{round(squares * _PIXELS, 1):g}"
