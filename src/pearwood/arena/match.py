"""A match's conditions and its schedule."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from pearwood.arena.entrants import Entrant
from pearwood.arena.time_control import TimeControl


class Fixture(NamedTuple):
    """Game `number` between two players. Games 2n and 2n + 1 share an opening; `first` is light in 2n."""

    number: int
    first: int
    second: int

    @property
    def seats(self) -> tuple[int, int]:
        return (self.second, self.first) if self.number % 2 else (self.first, self.second)

    @property
    def pair(self) -> int:
        return self.number // 2

    def __str__(self) -> str:
        return f"{self.first + 1}.{self.second + 1}.{self.number + 1}"


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode(errors="replace")).hexdigest()[:16]


@dataclass(frozen=True)
class Match:
    rules: str
    entrants: tuple[Entrant, ...]
    control: TimeControl = field(default_factory=TimeControl)
    seed: int = 1
    opening_plies: int = 4
    book: str | None = None  # the digest of a file's openings
    max_plies: int = 1000
    gauntlet: bool = False
    scores: bool = False

    @property
    def names(self) -> list[str]:
        return [entrant.name for entrant in self.entrants]

    @property
    def pairings(self) -> list[tuple[int, int]]:
        everyone = combinations(range(len(self.entrants)), 2)
        return [pairing for pairing in everyone if not self.gauntlet or pairing[0] == 0]

    @property
    def fingerprint(self) -> str:
        """Of all that decides a game but its players. Stored files resume by this, so it must not change."""
        control = self.control
        limits = (control.seconds, control.nodes, tuple(control.clock or ()), control.margin, control.timeout)
        return digest((self.rules, self.seed, limits, self.book or self.opening_plies, self.max_plies))

    def fingerprints(self) -> set[str]:
        """With those of version 1, which took in the players: any first few of today's."""
        found, control = {self.fingerprint}, self.control
        if not (control.clock or self.book):
            limits = (self.seed, control.seconds, control.nodes, self.opening_plies, self.max_plies)
            players = tuple(entrant.player for entrant in self.entrants)
            for count in range(2, len(players) + 1):
                found.add(digest((self.rules, players[:count], *limits, control.timeout)))
        return found

    def control_for(self, index: int) -> TimeControl:
        entrant = self.entrants[index]
        return self.control.for_player(entrant.odds, entrant.has_own_limit)

    def fixtures(self, games: int) -> Iterator[Fixture]:
        """`games` for every pairing, in an order that keeps an unfinished match fair."""
        pairings = self.pairings
        for pair in range(0, games, 2):
            for first, second in pairings:
                yield from (Fixture(number, first, second) for number in range(pair, min(pair + 2, games)))
