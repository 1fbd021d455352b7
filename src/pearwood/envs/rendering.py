"""The render modes that Gymnasium and PettingZoo share."""

from typing import Any

from pearwood.envs.encoding import Encoding
from pearwood.envs.raster import draw
from pearwood.errors import PearwoodError, quoted
from pearwood.game import Game

RENDER_MODES = ("ansi", "human", "rgb_array")


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise PearwoodError(f"render_mode is one of {', '.join(RENDER_MODES)}, not {quoted(mode)}")
    return mode


def render(mode: str | None, encoding: Encoding, game: Game) -> Any:
    if mode == "rgb_array":
        return draw(encoding, game)
    if mode == "human":
        print(game)
    return str(game) if mode == "ansi" else None
