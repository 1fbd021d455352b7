"""Cublino's positions and events as data."""

from collections.abc import Mapping
from dataclasses import dataclass

from pearwood.games.cublino.die import DICE, Die
from pearwood.games.cublino.layout import NAMES
from pearwood.games.cublino.pur_board import scores
from pearwood.position import Position
from pearwood.rules import Event
from pearwood.values import Player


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


@dataclass(frozen=True, slots=True)
class Battle(Event):
    """A battle for the die on `square`, which is among the defenders. Dice are listed by square."""

    square: str
    attackers: Mapping[str, Die]
    defenders: Mapping[str, Die]
    attack: int
    defence: int
    removed: str | None  # the square of the die that lost, if one did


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


class PurPosition(CublinoPosition):
    __slots__ = ()

    @property
    def score(self) -> dict[Player, int]:
        """The top faces of each player's dice on their goal rank."""
        return scores(self._state[0], bonus=False)

    @property
    def score_if_cut_short(self) -> dict[Player, int]:
        """The score after deadlock, repetition or stall: with 6 for each opposing die still at home."""
        return scores(self._state[0], bonus=True)
