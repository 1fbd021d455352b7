"""What a person or a program asks of the arena, checked."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from numbers import Real
from typing import Any, TypeAlias

from pearwood.arena.callables import Chooser
from pearwood.arena.entrants import Entrant, with_distinct_names
from pearwood.arena.match import Match, digest
from pearwood.arena.openings import Opening, read_openings
from pearwood.arena.time_control import Clock, TimeControl
from pearwood.engine.limits import NO_NODE_LIMIT, checked_seconds
from pearwood.errors import PearwoodError, checked_seed, quoted, whole_number
from pearwood.game import MAX_PLIES
from pearwood.registry import parse_rules
from pearwood.rules import Rules

Players: TypeAlias = Mapping[str, str | Chooser] | Sequence[str | Chooser]
File: TypeAlias = str | os.PathLike[str]
MOST_GAMES, MOST_WORKERS, MOST_OPENING_PLIES = 1_000_000, 1024, 100
_DAY = 86_400


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The arguments of `run_match`, as they were given."""

    rules: str | Rules
    players: Players
    games: int
    seconds: float | None
    nodes: int | None
    clock: tuple[float, float] | None
    odds: Mapping[str, float] | None
    margin: float
    timeout: float | None
    seed: int
    opening_plies: int
    openings: File | None
    max_plies: int
    gauntlet: bool
    sprt: tuple[float, float] | None
    out: File | None
    replay: Sequence[str]
    scores: bool
    workers: int | None
    scheduler: str | None

    def checked(self) -> tuple["Settings", Match, list[Opening]]:
        """With plain values; the match that they describe; and the openings of their file."""
        rules, entrants = parse_rules(self.rules), self._entrants()
        for name, path in ("out", self.out), ("openings", self.openings):
            if not isinstance(path, str | os.PathLike | None):
                raise PearwoodError(f"{name} is a file's path, not {quoted(path)}")
        if self.sprt is not None and len(entrants) > 2:
            raise PearwoodError("--sprt compares exactly two players")
        if (self.workers or self.scheduler) and any(callable(entrant.player) for entrant in entrants):
            raise PearwoodError(
                "a callable plays in this process; for workers, give it as python:file.py:callable"
            )
        replay = [self.replay] if isinstance(self.replay, str) else self.replay
        if not isinstance(replay, list | tuple):
            raise PearwoodError(f"replay is a list of names, not {quoted(replay)}")
        if replay and self.out is None:
            raise PearwoodError("replaying needs the match's file")
        _check_names("replay", replay, entrants)
        book = [] if self.openings is None else read_openings(self.openings, rules)
        match = Match(
            str(rules),
            entrants,
            self._control(),
            checked_seed(self.seed) or 0,
            whole_number("opening_plies", self.opening_plies, 0, MOST_OPENING_PLIES),
            digest([tuple(opening) for opening in book]) if book else None,
            whole_number("max_plies", self.max_plies, 1, MAX_PLIES),
            bool(self.gauntlet),
            bool(self.scores),
        )
        plain = replace(
            self,
            games=whole_number("games", self.games, 1, MOST_GAMES),
            workers=None if self.workers is None else whole_number("workers", self.workers, 1, MOST_WORKERS),
            sprt=None if self.sprt is None else checked_hypotheses(self.sprt),
            replay=replay,
        )
        return plain, match, book

    def _entrants(self) -> tuple[Entrant, ...]:
        if isinstance(self.players, Mapping):
            given = [Entrant(player, name) for name, player in self.players.items()]
        elif isinstance(self.players, list | tuple):
            given = [Entrant.parse(one) if isinstance(one, str) else Entrant(one) for one in self.players]
        else:
            raise PearwoodError(f"the players are a dict by name, or a list; not {quoted(self.players)}")
        if len(given) < 2:
            raise PearwoodError("a match needs at least two players")
        if not isinstance(self.odds, Mapping | None):
            raise PearwoodError(f"the odds are a dict by name, not {quoted(self.odds)}")
        entrants, odds = with_distinct_names(given), self.odds or {}
        _check_names("give odds to", list(odds), entrants)
        return tuple(
            replace(one, odds=_number("odds", odds.get(one.name, 1), 0.001, 1000)) for one in entrants
        )

    def _control(self) -> TimeControl:
        if self.seconds is not None and self.clock is not None:
            raise PearwoodError("give seconds a move or a clock, not both")
        clock = None
        if self.clock is not None:
            left, increment = _pair("a clock is its seconds and its increment", self.clock)
            clock = Clock(_number("a clock", left, 0.001, _DAY), _number("an increment", increment, 0, _DAY))
        return TimeControl(
            None if self.seconds is None else checked_seconds(self.seconds),
            None if self.nodes is None else whole_number("nodes", self.nodes, 1, NO_NODE_LIMIT),
            clock,
            _number("the margin", self.margin, 0, _DAY),
            None if self.timeout is None else checked_seconds(self.timeout),
        )


def checked_hypotheses(sprt: object) -> tuple[float, float]:
    elo0, elo1 = (_number("an Elo lead", elo, -1000, 1000) for elo in _pair("sprt is two Elo leads", sprt))
    if elo0 >= elo1:
        raise PearwoodError("the second Elo lead of sprt must be the larger")
    return elo0, elo1


def _pair(meaning: str, value: Any) -> tuple[object, object]:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise PearwoodError(f"{meaning}, as a pair of numbers")
    return value[0], value[1]


def _number(name: str, value: object, least: float, most: float) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not (value <= most and not value < least):
        raise PearwoodError(f"{name} must be a number from {least:g} to {most:g}")
    return float(value)


def _check_names(purpose: str, names: Sequence[object], entrants: Sequence[Entrant]) -> None:
    known = [entrant.name for entrant in entrants]
    for name in names:
        if name not in known:
            raise PearwoodError(f"cannot {purpose} {quoted(name, 200)}: the players are {', '.join(known)}")
