"""Cublino's positions and events as data."""

import sys
from dataclasses import dataclass

from pearwood.games.cublino.die import DICE, Die
from pearwood.games.cublino.layout import NAMES
from pearwood.position import Position
from pearwood.values import Event


@dataclass(frozen=True, slots=True)
class Step(Event):
    """A die went from `origin` to `target`, turning from `before` to `after`."""

    origin: str
    target: str
    direction: str  # north, south, east or west
    before: Die
    after: Die


@dataclass(frozen=True, slots=True)
class Tip(Step):
    """A quarter turn onto the next square."""


@dataclass(frozen=True, slots=True)
class Jump(Step):
    """A jump across the die on `over`."""

    over: str


class CublinoPosition(Position):
    __slots__ = ()

    @property
    def dice(self) -> dict[str, Die]:
        """The dice, by square."""
        return {
            NAMES[square]: DICE[(cell - 1) // 24][(cell - 1) % 24]
            for square, cell in enumerate(self._state[0])
            if cell
        }


def __getattr__(name: str) -> object:
    """Stored pickles name these two as being here."""
    if name not in ("PurPosition", "Battle"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(sys.modules["pearwood"], name)
