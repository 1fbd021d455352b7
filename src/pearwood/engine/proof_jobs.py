"""A WinSearch spread over a cluster, as job-level proof-number search.

A job works on one position for a fixed number of nodes, and sends back the entries that cost most. A position
that outlasts its job is split: into all its defences, or into its most promising move.
"""

from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from itertools import islice
from time import monotonic

from pearwood.engine.any_win import PATIENCE, UNLIMITED, WinSearch
from pearwood.engine.limits import NO_NODE_LIMIT, NO_TIME_LIMIT
from pearwood.engine.proof_search import HOPELESS
from pearwood.game import Game

JOB_NODES = 2_000_000
_LEAST_WORK = 4  # cheaper entries are found again faster than they are sent
_NEWS_WORK = 9  # entries that cost this much go out with later jobs
_NEWS_BYTES = 4 << 20
Task = tuple[int, tuple[int, ...]]  # the claimant, and the line to a position


def do_job(game: Game, longest: int, task: Task, news: bytes, nodes: int) -> tuple[bytes, bytes, int]:
    """The entries for the table and for the news, and the nodes spent."""
    search = WinSearch(game, 4096 + 16 * nodes + 2 * len(news), longest=longest)
    search.table.absorb(news)
    (searcher,), (side, line) = search.searchers, task
    search.claim(searcher, side)
    searcher.limit(nodes, NO_TIME_LIMIT)
    searcher.attempt(list(line), UNLIMITED)
    table, old = search.table, set(_split(news))
    fresh = b"".join(
        entry for entry in _split(table.entries(0, table.buckets, _NEWS_WORK)) if entry not in old
    )
    return table.entries(0, table.buckets, _LEAST_WORK), fresh, searcher.nodes


def _split(entries: bytes) -> Iterator[bytes]:
    return (entries[at : at + 16] for at in range(0, len(entries), 16))


class ClusterSearch(WinSearch):
    def __init__(self, game: Game, table_bytes: int, executor: Executor, workers: int) -> None:
        super().__init__(game, table_bytes)
        self.job_nodes = JOB_NODES
        self._executor, self._workers = executor, workers
        self._scout = self.searchers[0]
        self._running: dict[Future[tuple[bytes, bytes, int]], Task] = {}
        self._split: set[Task] = set()
        self._chosen: dict[Task, int] = {}
        self._news = b""

    def run(self, nodes: int, seconds: float) -> None:
        deadline, last_node = monotonic() + seconds, self.nodes + nodes
        try:
            while self.nodes < last_node and monotonic() < deadline and not self._scout.stop_requested:
                self._scout.limit(NO_NODE_LIMIT, NO_TIME_LIMIT)
                numbers = [self.attempt(self._scout, side, 0) for side in range(2)]
                if self.win or min(numbers) == HOPELESS:
                    return
                if numbers[self.claimant] >= min(PATIENCE * min(numbers), HOPELESS):
                    self.claimant = 1 - self.claimant
                if not self._send_jobs():
                    super().run(last_node - self.nodes, deadline - monotonic())
                    return
                for job in wait(self._running, 0.2, FIRST_COMPLETED).done:
                    self._receive(self._running.pop(job), *job.result())
        finally:
            for job in self._running:
                job.cancel()

    def first_move(self) -> int | None:
        return self._chosen.get((self.claimant, ()))

    def _send_jobs(self) -> bool:
        """Returns whether there is anything to wait for."""
        self.claim(self._scout, self.claimant)
        for task in list(islice(self._open_tasks([]), self._workers - len(self._running))):
            job = self._executor.submit(do_job, self.game, self.longest, task, self._news, self.job_nodes)
            self._running[job] = task
        return bool(self._running)

    def _open_tasks(self, line: list[int]) -> Iterator[Task]:
        task = self.claimant, tuple(line)
        if task not in self._split:
            if task not in self._running.values():
                yield task
            return
        known = self._scout.known_moves(line)
        numbers = {move: number for move, number, _ in known if 0 < number < HOPELESS}
        moves = sorted(numbers, key=numbers.__getitem__, reverse=True)
        if moves and self.is_turn_of(self.claimant, line):
            if numbers.get(self._chosen.get(task, -1), HOPELESS) > PATIENCE * numbers[moves[-1]]:
                self._chosen[task] = moves[-1]
            moves = [self._chosen.setdefault(task, moves[-1])]
        for move in moves:
            yield from self._open_tasks([*line, move])

    def _receive(self, task: Task, entries: bytes, news: bytes, nodes: int) -> None:
        self.table.absorb(entries)
        self._news = (self._news + news)[-_NEWS_BYTES:]
        self.nodes_elsewhere += nodes
        self._split.add(task)
        side, line = task
        self.claim(self._scout, side)
        if nodes < self.job_nodes:  # its answer may have been too cheap to be sent
            self._scout.limit(self._scout.nodes + 2 * nodes, NO_TIME_LIMIT)
            self._scout.attempt(list(line), UNLIMITED)
            self._scout.limit(NO_NODE_LIMIT, NO_TIME_LIMIT)
        for plies in reversed(range(len(line))):
            self._scout.attempt(list(line[:plies]), 0)
