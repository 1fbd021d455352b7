"""Players' clocks, and the time that they run on."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass

from pearwood.service.data import ClockData
from pearwood.values import Player

UNSAVED_SECONDS = 3.0


class SystemTime:
    """The Time of every front end but a test."""

    now = staticmethod(time.time)
    monotonic = staticmethod(time.monotonic)
    sleep = staticmethod(asyncio.sleep)


class Uptime:
    """Seconds that pass only while the service can take moves, so that an outage costs no one any time.

    It is stored about once a second and goes on from there after a restart. Between two `carry_on`s it
    runs for at most UNSAVED_SECONDS, so it also stands still while the disk is full or the machine sleeps.
    """

    def __init__(self, reading: float, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._reading = reading
        self._read_at = monotonic()

    def now(self) -> float:
        return self._reading + min(self._monotonic() - self._read_at, UNSAVED_SECONDS)

    def carry_on(self) -> None:
        self._reading, self._read_at = self.now(), self._monotonic()


@dataclass(frozen=True)
class Clock:
    seconds: float  # each player's at the start
    increment: float
    left: dict[Player, float]  # as of `since`
    running: Player | None = None
    since: float = 0.0  # in Uptime

    @classmethod
    def new(cls, seconds: float, increment: float) -> Clock:
        return cls(seconds, increment, {"light": seconds, "dark": seconds})

    @property
    def deadline(self) -> float | None:
        return None if self.running is None else self.since + self.left[self.running]

    def left_at(self, now: float) -> dict[Player, float]:
        if self.running is None:
            return self.left
        return self.left | {self.running: max(0.0, self.left[self.running] - (now - self.since))}

    def passed_to(self, player: Player | None, now: float) -> Clock:
        return Clock(self.seconds, self.increment, self.left_at(now), player, now)

    def incremented(self) -> Clock:
        """After a move by the player whose clock is running, if one is."""
        if self.running is None:
            return self
        left = self.left | {self.running: self.left[self.running] + self.increment}
        return Clock(self.seconds, self.increment, left, self.running, self.since)

    def data(self, now: float) -> ClockData:
        return {
            "seconds": self.seconds,
            "increment": self.increment,
            "left": self.left_at(now),
            "running": self.running,
            "since": self.since,
        }
