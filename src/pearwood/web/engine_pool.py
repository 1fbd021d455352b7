"""The service's SearchRunner: workers that stay alive, keep their hash tables, and yield to all else.

The lower levels think for a moment, on one thread. The top level and the coach think for longer, in
processes: a thread would share the interpreter's lock with the server, and hold it while waiting for a core.
"""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from time import monotonic
from typing import TypeVar

from pearwood.service.interfaces import Workload
from pearwood.service.jobs import EngineCache, SearchJob
from pearwood.web import engine_worker
from pearwood.web.engine_worker import LENGTH, READY, framed, lower_priority

PROCESSES = max(1, min(4, (os.cpu_count() or 1) - 1))
_AFFINITIES_KEPT = 8  # a table holds little of the searches before these
_T = TypeVar("_T")


class ThreadWorker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "pearwood-search", lower_priority)
        self._engines = EngineCache()

    async def run(self, job: SearchJob[_T], stop: asyncio.Event) -> _T:
        halt = threading.Event()
        async with _when_set(stop, halt.set):
            return await asyncio.wrap_future(self._thread.submit(job.run, self._engines, halt))

    async def close(self) -> None:
        self._thread.shutdown()


class ProcessWorker(ThreadWorker):
    """Its process starts with a job, and again if it has died. A job that it fails runs on a thread."""

    def __init__(self) -> None:
        super().__init__()
        self._process: asyncio.subprocess.Process | None = None

    async def run(self, job: SearchJob[_T], stop: asyncio.Event) -> _T:
        try:
            process = await self._started()
            assert process.stdout
            receive = process.stdout.readexactly
            _send(process, job)
            async with _when_set(stop, lambda: _send(process, None)):
                result: _T = pickle.loads(await receive(*LENGTH.unpack(await receive(LENGTH.size))))
        except (OSError, EOFError):
            await self._kill()
            return await super().run(job, stop)
        except BaseException:
            await self._kill()  # or its answer would be taken for the next job's
            raise
        return result

    async def close(self) -> None:
        await self._kill()
        await super().close()

    async def _started(self) -> asyncio.subprocess.Process:
        if self._process is None or self._process.returncode is not None:
            command, pipe = [sys.executable, "-P", "-m", engine_worker.__name__], subprocess.PIPE
            self._process = await asyncio.create_subprocess_exec(
                *command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
            )
            assert self._process.stdout
            await self._process.stdout.readuntil(READY)
        return self._process

    async def _kill(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


class WorkerQueue:
    """Jobs take turns at some workers. Each gets the idle one that knows its game, or else the last used."""

    def __init__(self, workers: list[ThreadWorker]) -> None:
        self._recent = {worker: deque[str](maxlen=_AFFINITIES_KEPT) for worker in workers}
        self._idle = list(workers)
        self._turns = asyncio.Semaphore(len(workers))

    async def run(self, job: SearchJob[_T], stop: asyncio.Event) -> tuple[_T | None, float]:
        async with self._turns:
            if stop.is_set():
                return None, 0.0
            worker = next((one for one in self._idle if job.affinity in self._recent[one]), self._idle[-1])
            self._idle.remove(worker)
            if job.affinity:
                self._recent[worker].append(job.affinity)
            began = monotonic()
            try:
                return await worker.run(job, stop), monotonic() - began
            finally:
                self._idle.append(worker)

    async def close(self) -> None:
        for worker in self._recent:
            await worker.close()


class EnginePool:
    def __init__(self, processes: int = PROCESSES) -> None:
        self._quick = WorkerQueue([ThreadWorker()])
        self._deep = WorkerQueue([ProcessWorker() for _ in range(processes)])
        self._searches: set[asyncio.Task[object]] = set()
        # More threads for long games would only crowd the event loop out.
        self._threads: dict[Workload, ThreadPoolExecutor] = {
            "short": ThreadPoolExecutor(2, "pearwood-short"),
            "long": ThreadPoolExecutor(1, "pearwood-long"),
            "import": ThreadPoolExecutor(processes, "pearwood-import", lower_priority),
        }

    async def search(self, job: SearchJob[_T], stop: asyncio.Event) -> tuple[_T | None, float]:
        task = asyncio.create_task((self._quick if job.quick else self._deep).run(job, stop))
        self._searches.add(task)
        task.add_done_callback(self._searches.discard)
        return await task

    async def compute(self, work: Callable[[], _T], workload: Workload) -> _T:
        return await asyncio.wrap_future(self._threads[workload].submit(work))

    async def close(self) -> None:
        for task in self._searches:
            task.cancel()
        await asyncio.gather(*self._searches, return_exceptions=True)
        await self._quick.close()
        await self._deep.close()
        for threads in self._threads.values():
            threads.shutdown(cancel_futures=True)


def _send(process: asyncio.subprocess.Process, message: object) -> None:
    """That the process has died shows when its answer is read."""
    if process.stdin and not process.stdin.is_closing():
        process.stdin.write(framed(message))


@asynccontextmanager
async def _when_set(event: asyncio.Event, action: Callable[[], object]) -> AsyncIterator[None]:
    """Calls `action` if `event` is set during the block, or if the block is cancelled."""

    async def wait() -> None:
        await event.wait()
        action()

    waiter = asyncio.create_task(wait())
    try:
        yield
    except asyncio.CancelledError:
        action()
        raise
    finally:
        waiter.cancel()
