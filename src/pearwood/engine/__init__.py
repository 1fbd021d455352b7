"""The computer player. It knows games only through `pearwood.compiled.board.Board`."""

import random
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pearwood.compiled.board import COMPILED
from pearwood.engine.conversion import checked_game
from pearwood.engine.deepening import IterativeDeepening
from pearwood.engine.evaluation import evaluate
from pearwood.engine.levels import FULL_STRENGTH_SECONDS, MAX_SECONDS, TOP_LEVEL, checked_level, level_for
from pearwood.engine.limits import MAX_THREADS, checked_limits, memory_for, run_interruptibly
from pearwood.engine.proofs import solve
from pearwood.engine.results import Proof, Score, SearchResult, Variation
from pearwood.engine.transposition import TranspositionTable
from pearwood.engine.weights import network_for
from pearwood.errors import PearwoodError, checked_seed, whole_number
from pearwood.game import Game
from pearwood.rules import Rules
from pearwood.values import game_over

__all__ = ["Engine", "Proof", "Score", "SearchResult", "Variation", "evaluate", "solve"]

MAX_HASH_MB = 16_384
_QUICK_NODES = 20_000 if COMPILED else 0


class Engine:
    """A player of all the games, at `level` 0 to 8 in tenths.

    With a `seed`, a search by nodes or depth repeats.
    """

    def __init__(
        self, level: float = TOP_LEVEL, seed: int | None = None, *, threads: int = 1, hash_mb: int = 16
    ) -> None:
        self._level = checked_level(level)
        self._threads = whole_number("threads", threads, 1, MAX_THREADS)
        self._hash_mb = whole_number("the hash size in MB", hash_mb, 1, MAX_HASH_MB)
        self.reseed(checked_seed(seed))
        self._table: TranspositionTable | None = None
        self._table_rules: Rules | None = None
        self._search: IterativeDeepening | None = None
        self._busy = threading.Lock()
        self._reporting: int | None = None  # the thread that is in a `report`

    @property
    def level(self) -> float:
        """An int if it is whole."""
        return self._level

    def search(
        self,
        game: Game,
        seconds: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        *,
        lines: int = 1,
        distinct: bool = False,
        stop: threading.Event | None = None,
        report: Callable[[SearchResult], object] | None = None,
    ) -> SearchResult:
        """The best `lines` moves found before the first limit is reached or `stop` is set.

        With no limit the level's own applies. `report` is called after each depth, from another thread.
        With `distinct`, moves that a symmetry of the board makes equal take one line between them.
        """
        if self._reporting == threading.get_ident():
            raise PearwoodError("an engine cannot search from its own report; use another Engine there")
        if outcome := checked_game(game).outcome:
            raise PearwoodError(game_over(outcome))
        level = level_for(self._level, game.rules)
        if seconds is None and nodes is None and depth is None:
            seconds = MAX_SECONDS if level.nodes else FULL_STRENGTH_SECONDS
            if len(game.legal_moves()) == 1:
                seconds = 0.02  # no choice, so no wait
        limits = replace(checked_limits(seconds, nodes, depth, lines), distinct=distinct)
        if level.nodes:
            limits = replace(limits, nodes=min(limits.nodes, level.nodes))
        watched = partial(self._call_report, report) if report else None
        with self._busy:
            # Only a search by time alone may profit from the ones before: the others must repeat.
            timed = nodes is None and depth is None and level.nodes is None
            table = self._prepare_table(game.rules, level.nodes, keep=timed)
            threads = 1 if level.nodes else self._threads
            self._search = search = IterativeDeepening(game, level, limits, table, threads, self._seed)
            try:
                quick = limits.nodes <= _QUICK_NODES
                return run_interruptibly(lambda: search.run(watched), search.workers, stop, quick)
            finally:
                self._search = None

    def stop(self) -> None:
        """Ends the running search, if there is one. It returns the best that it has found."""
        if search := self._search:
            for worker in search.workers:
                worker.stop_requested = True

    def reseed(self, seed: int | None = None) -> None:
        """Takes a seed, or draws one, and keeps the hash table, so that one engine can play many games."""
        self._seed = random.getrandbits(64) if seed is None else seed

    def new_game(self, rules: Rules, seed: int | None = None) -> None:
        """Forgets its searches, and loads and allocates what the next would otherwise do on the clock."""
        self.reseed(seed)
        network_for(rules)
        with self._busy:
            self._prepare_table(rules, level_for(self._level, rules).nodes, keep=False)

    def __repr__(self) -> str:
        return f"Engine(level={self._level}, seed={self._seed})"

    def _call_report(self, report: Callable[[SearchResult], object], found: SearchResult) -> None:
        self._reporting = threading.get_ident()
        try:
            report(found)
        finally:
            self._reporting = None

    def _prepare_table(self, rules: Rules, level_nodes: int | None, keep: bool) -> TranspositionTable:
        if self._table is None:
            # A lower level's table does not follow the setting, which would change its play.
            size = min(4096 + 16 * level_nodes, 1 << 20) if level_nodes else self._hash_mb << 20
            with memory_for("a hash", self._hash_mb):
                self._table = TranspositionTable(size)
        self._table.new_search(clear=not keep or rules != self._table_rules)
        self._table_rules = rules
        return self._table
