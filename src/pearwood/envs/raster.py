"""A position as an array of pixels, drawn from its observation so that it serves every game."""

import numpy as np
from numpy.typing import NDArray

from pearwood.definition import definition_of
from pearwood.drawing import svg
from pearwood.envs.encoding import Encoding
from pearwood.game import Game
from pearwood.values import Player

_CELL = 48
_LINE = "#a8743f"


def draw(encoding: Encoding, game: Game) -> NDArray[np.uint8]:
    """The board as light sees it, with the hands, in a game that has them, above and below."""
    planes = encoding.observation(game, "light")
    side = len(planes)
    pixels = np.empty(((side + 2) * _CELL, (side + 1) * _CELL, 3), np.uint8)
    pixels[:] = _rgb(svg.FRAME)
    for row, column in np.ndindex(side, side):
        _block(pixels, column + 1, side - row + 0.5, 1, svg.PEAR, _LINE)
    held: dict[Player, int] = {"light": 0, "dark": 0}
    for index, plane in enumerate(definition_of(game.rules).encoding().planes):
        if plane.mine is None:
            continue
        player: Player = "light" if plane.mine else "dark"
        if plane.in_hand:
            for _ in range(planes[0, 0, index]):
                x, y = 0.76 + 0.56 * held[player], side + 1.5 if plane.mine else 0.5
                _piece(pixels, x, y, 0.5, player, plane.pips)
                held[player] += 1
        else:
            for row, column in np.argwhere(planes[..., index]):
                _piece(pixels, column + 1, side - row + 0.5, 0.8, player, plane.pips)
    return pixels


def _piece(pixels: NDArray[np.uint8], x: float, y: float, size: float, player: Player, pips: int) -> None:
    _block(pixels, x, y, size, svg.BODY[player], svg.INK)
    rows, columns = np.ogrid[: pixels.shape[0], : pixels.shape[1]]
    for east, south in svg.pip_spots(pips):
        across = columns + 0.5 - (x + east * size / 4) * _CELL
        down = rows + 0.5 - (y + south * size / 4) * _CELL
        pixels[across**2 + down**2 <= (size * _CELL / 11) ** 2] = _rgb(svg.PIP[player])


def _block(pixels: NDArray[np.uint8], x: float, y: float, size: float, fill: str, edge: str) -> None:
    left, right = round(_CELL * (x - size / 2)), round(_CELL * (x + size / 2))
    top, bottom = round(_CELL * (y - size / 2)), round(_CELL * (y + size / 2))
    pixels[top:bottom, left:right] = _rgb(edge)
    pixels[top + 1 : bottom - 1, left + 1 : right - 1] = _rgb(fill)


def _rgb(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))
