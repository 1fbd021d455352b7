"""The service's SearchRunner in a browser. Long searches go to the `Searcher` of a second worker."""

import asyncio
import pickle
import threading
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Protocol, TypeVar

from pearwood.service.interfaces import Workload
from pearwood.service.jobs import EngineCache, SearchJob

_T = TypeVar("_T")


class SearchWorker(Protocol):
    def search(self, job: str, /) -> Awaitable[str]:
        """What `Searcher.answer` gives for the job, or nothing if that worker has failed."""

    def stop(self) -> None: ...


class DeviceRunner:
    def __init__(self, worker: SearchWorker) -> None:
        self._worker = worker
        self._turn = asyncio.Lock()
        self._engines = EngineCache(kept=1)

    async def search(self, job: SearchJob[_T], stop: asyncio.Event) -> tuple[_T | None, float]:
        """A quick job runs here, so that a game at the lower levels needs no second Python."""
        began = monotonic()
        result = await self._run_here(job, stop) if job.quick else await self._run_in_worker(job, stop)
        return result, monotonic() - began

    async def compute(self, work: Callable[[], _T], workload: Workload) -> _T:
        return work()

    async def _run_here(self, job: SearchJob[_T], stop: asyncio.Event) -> _T | None:
        await asyncio.sleep(0)  # the page first hears of its own move
        return None if stop.is_set() else job.run(self._engines, threading.Event())

    async def _run_in_worker(self, job: SearchJob[_T], stop: asyncio.Event) -> _T | None:
        async def pass_on_stop() -> None:
            await stop.wait()
            self._worker.stop()

        async with self._turn:
            if stop.is_set():
                return None
            stopper = asyncio.create_task(pass_on_stop())
            try:
                answer = await self._worker.search(pickle.dumps(job).hex())
            finally:
                stopper.cancel()
        result: _T | None = pickle.loads(bytes.fromhex(answer)) if answer else await self._run_here(job, stop)
        return result
