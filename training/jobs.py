"""Spreads independent jobs over this machine's cores, or a Dask cluster."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, TypeVar

from pearwood.arena.workers import cluster_workers, core_count, local_workers

_T = TypeVar("_T")


@dataclass(frozen=True)
class Workers:
    count: int | None = None
    scheduler: str | None = None

    def map(self, job: Callable[..., _T], arguments: Iterable[tuple[Any, ...]]) -> Iterator[_T]:
        """The results in order. Few jobs run ahead, so `arguments` may be endless."""
        if self.count == 1 and not self.scheduler:
            yield from (job(*values) for values in arguments)
            return
        pool = (
            cluster_workers(self.scheduler) if self.scheduler else local_workers(self.count or core_count())
        )
        with pool as (executor, count):
            running: deque[Future[_T]] = deque()
            for values in arguments:
                running.append(executor.submit(job, *values))
                if len(running) > 2 * count:
                    yield running.popleft().result()
            yield from (future.result() for future in running)
