"""Running a match: handing games to workers, and counting results in the schedule's order."""

import secrets
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

from pearwood.arena.errors import LoadError, PlayerError
from pearwood.arena.lineup import Lineup, LineupPool
from pearwood.arena.match import Fixture, Match
from pearwood.arena.match_file import MatchFile
from pearwood.arena.openings import Opening
from pearwood.arena.referee import play_fixture
from pearwood.arena.report import MatchReport
from pearwood.arena.results import Result
from pearwood.arena.settings import Settings
from pearwood.arena.standings import Standings
from pearwood.arena.workers import cluster_workers, local_workers
from pearwood.errors import PearwoodError
from pearwood.game import Game
from pearwood.registry import DEFINITION_MODULES, parse_rules

_T = TypeVar("_T")
_Key = tuple[tuple[str, str], int | None]  # the names by colour, and the opening: whatever the players' order
# Takes a job, which is called with the match, a lineup and the further arguments.
_Submit = Callable[..., Future[Any]]
_lineups = LineupPool()


class MatchRun:
    """Its `report` holds all that was counted, however `play` ends."""

    def __init__(self, settings: Settings) -> None:
        """Checks the settings, and reads the games that were played before."""
        self._settings, self._match, self._book = settings.checked()
        match, out = self._match, self._settings.out
        self.total = self._settings.games * len(match.pairings)
        self._standings = Standings(match.rules, match.names, self._settings.sprt)
        self.file = None if out is None else MatchFile(Path(out), match)
        stored = self.file.read(self._settings.replay) if self.file else []
        # Games of an earlier version of the file are of this same match.
        self._results = {(one.names, one.pair): replace(one, match=match.fingerprint) for one in stored}
        self._stored = set(self._results)
        self._uncounted = deque(match.fixtures(self._settings.games))
        self.replays = bool(self._settings.replay)
        self._read = self._played = 0
        self._forfeits_read: Counter[str | None] = Counter()

    def stored_games(self) -> int:
        """How many of the schedule's games the file holds, before `play`."""
        return sum(self._key(fixture) in self._stored for fixture in self._uncounted) if self._stored else 0

    def play(self, on_game: Callable[[Game], object], on_count: Callable[[], object] = lambda: None) -> None:
        """`on_game` is called as a game ends, and `on_count` as one is counted, which a stored one is too."""
        try:
            if self._count_in_order(on_count):
                self._play_the_rest(on_game, on_count)
        except BaseException:
            self._uncounted = deque(one for one in self._uncounted if self._key(one) in self._results)
            self._count_in_order(on_count)  # the games between these will not come now
            raise

    def _play_the_rest(self, on_game: Callable[[Game], object], on_count: Callable[[], object]) -> None:
        unplayed = deque(one for one in self._uncounted if self._key(one) not in self._results)
        playing: dict[Future[Game], Fixture] = {}
        with self._workers(len(unplayed)) as (submit, window):
            submit(_check_players).result()
            if self.file:
                self.file.clear_for_play(self._settings.replay)
            while self._count_in_order(on_count):
                while unplayed and len(playing) < window:
                    fixture = unplayed.popleft()
                    playing[submit(_play, fixture, self._opening(fixture))] = fixture
                done = wait(playing, return_when=FIRST_COMPLETED).done
                for future in sorted(done, key=lambda one: one.cancelled() or bool(one.exception())):
                    game = future.result()
                    if self.file:
                        self.file.add(game)
                    self._results[self._key(playing.pop(future))] = Result.of(game)
                    on_game(game)

    def _count_in_order(self, on_count: Callable[[], object]) -> bool:
        """Whether there is more to play. The order makes a sequential test always stop at the same game."""
        while self._uncounted and not self._standings.decided:
            if (key := self._key(self._uncounted[0])) not in self._results:
                return True
            self._uncounted.popleft()
            self._count(self._results.pop(key), key in self._stored)
            on_count()
        return False

    def report(self) -> MatchReport:
        match = self._match
        budgets = {name: match.control_for(index).seconds for index, name in enumerate(match.names)}
        report = self._standings.report(budgets)
        report.update(read=self._read, played=self._played)
        if self._read and self.file:
            report["remarks"] += [
                f"Games read from {self.file.path}: {self._read}. Games played now: {self._played}.",
                *(
                    f"{name} forfeited {count} of the games that were read. If it is mended, replay it."
                    for name, count in self._forfeits_read.items()
                ),
            ]
        return report

    def _count(self, result: Result, was_read: bool) -> None:
        self._standings.add(result)
        self._read += was_read
        self._played += not was_read
        if was_read and result.forfeit:
            self._forfeits_read[result.loser] += 1

    def _key(self, fixture: Fixture) -> _Key:
        light, dark = (self._match.entrants[seat].name for seat in fixture.seats)
        return (light, dark), fixture.pair

    def _opening(self, fixture: Fixture) -> Opening | None:
        return self._book[fixture.pair % len(self._book)] if self._book else None

    @contextmanager
    def _workers(self, games: int) -> Iterator[tuple[_Submit, int]]:
        """A way to hand out jobs, and how many to have out at a time."""
        match, address, count = self._match, self._settings.scheduler, self._settings.workers
        if address is None and count is None:
            with closing(Lineup(match)) as lineup:
                yield partial(_run_here, match, lineup), 1
            return
        pool = local_workers(min(games, count or 1)) if address is None else cluster_workers(address)
        module = DEFINITION_MODULES[parse_rules(match.rules).game]
        with pool as (executor, count):
            run = partial(_run_on_worker, module, secrets.token_hex(8), match)
            yield lambda *job: executor.submit(run, *job), 2 * count


def _run_here(match: Match, lineup: Lineup, job: Callable[..., _T], *arguments: object) -> Future[_T]:
    future: Future[_T] = Future()
    future.set_result(job(match, lineup, *arguments))
    return future


def _run_on_worker(module: str, run: str, match: Match, job: Callable[..., Any], *arguments: object) -> Any:
    import_module(module)  # a worker starts afresh, and knows no game from outside Pearwood
    with _lineups.borrowed(run, match) as lineup:
        return job(match, lineup, *arguments)


def _play(match: Match, lineup: Lineup, fixture: Fixture, opening: Opening | None) -> Game:
    return play_fixture(match, fixture, lineup, opening)


def _check_players(match: Match, lineup: Lineup) -> None:
    """A mistyped player is bad input if it leaves no two to play. So is a field of which none loads."""
    loaded: set[int] = set()
    failures: dict[str, LoadError] = {}
    for index, name in enumerate(match.names):
        try:
            lineup.start(index, Game(match.rules), 0)
        except LoadError as error:
            failures[name] = error
            continue
        except PlayerError:
            pass  # it has loaded, and its games will tell the rest
        loaded.add(index)
        if any(loaded.issuperset(pairing) for pairing in match.pairings):
            return
    for name, failure in failures.items():
        if failure.missing or not loaded:
            raise PearwoodError(f"cannot load {name}: {failure.cause}")
