"""What a player may spend on a move, and when it has lost on time."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from pearwood.engine.time_management import fixed_budget

DEFAULT_SECONDS = 0.1
DEFAULT_MARGIN = 0.1
_LATE_SECONDS = 2.0  # how long a lost move is still waited for, to measure it and to keep the player alive


class Clock(NamedTuple):
    left: float
    increment: float


class Budget(NamedTuple):
    """For one move."""

    seconds: float | None = None
    nodes: int | None = None
    clock: Clock | None = None
    their_clock: Clock | None = None
    timeout: float | None = None

    @property
    def patience(self) -> float:
        """After so many seconds an outside player has hung."""
        return self.timeout or (20.0 if self.seconds is None else 5 + 2 * self.seconds)


@dataclass(frozen=True)
class TimeControl:
    seconds: float | None = None
    nodes: int | None = None
    clock: Clock | None = None
    margin: float | None = DEFAULT_MARGIN  # None if no one loses on time
    timeout: float | None = None

    def for_player(self, odds: float, has_own_limit: bool) -> "TimeControl":
        """A time that nobody asked for is told to the player, but is not held against it."""
        seconds, margin = self.seconds, self.margin if self.seconds or self.clock else None
        if not (seconds or self.nodes or self.clock or has_own_limit):
            seconds = DEFAULT_SECONDS
        return replace(
            self,
            seconds=seconds and seconds * odds,
            nodes=self.nodes and (self.nodes if odds == 1 else max(1, round(self.nodes * odds))),
            clock=self.clock and Clock(self.clock.left * odds, self.clock.increment * odds),
            margin=margin,
        )


class Timer:
    """One player's time in one game."""

    def __init__(self, control: TimeControl) -> None:
        self._control = control
        self.clock = control.clock

    def budget(self, theirs: "Timer") -> Budget:
        control = self._control
        seconds = fixed_budget(*self.clock) if self.clock else control.seconds
        timeout = control.timeout or (self._limit and self._limit + _LATE_SECONDS)
        own, other = (
            clock and clock._replace(left=max(clock.left, 0)) for clock in (self.clock, theirs.clock)
        )
        return Budget(seconds, control.nodes, own, other, timeout)

    def overrun(self, spent: float) -> str | None:
        """Why a move that took so long loses, if it does."""
        if self._limit is None or spent <= self._limit:
            return None
        had = f"{self.clock.left:.3f} s left" if self.clock else f"{self._control.seconds:g} s a move"
        return f"took {spent:.3f} s, with {had} and a margin of {self._control.margin:g} s"

    def spend(self, seconds: float) -> None:
        """What the margin forgave stays owed, or it would be a second increment."""
        if self.clock:
            self.clock = self.clock._replace(left=self.clock.left - seconds + self.clock.increment)

    @property
    def _limit(self) -> float | None:
        allowed = self.clock.left if self.clock else self._control.seconds
        return None if allowed is None or self._control.margin is None else allowed + self._control.margin
