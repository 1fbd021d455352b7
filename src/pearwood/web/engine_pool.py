"""The computer's thinking: on a few threads that yield to everything else, and on its client's account."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import monotonic
from typing import TypeVar

from pearwood.engine import Engine
from pearwood.web.history import History
from pearwood.web.limits import SEARCHES, allowance
from pearwood.web.thinker import move_apart

TOP_LEVEL = 8
DEEP_THREADS = max(1, min(4, (os.cpu_count() or 1) - 1))
_QUEUE_SECONDS = 0.1
_T = TypeVar("_T")


class Computer:
    """Levels 1 to 7 think for a moment, and level 8 and the coach for longer, so they queue apart."""

    def __init__(self) -> None:
        self._quick = ThreadPoolExecutor(1, "pearwood-quick", _step_aside)
        self._deep = ThreadPoolExecutor(DEEP_THREADS, "pearwood-deep", _step_aside)

    async def choose(self, history: History, level: int, stop: threading.Event) -> str | None:
        """A move, or None once `stop` is set. A client that opens many games has them answered in turn."""
        while allowance().searches >= SEARCHES and not stop.is_set():
            await asyncio.sleep(_QUEUE_SECONDS)

        def search() -> str:
            game = history.for_search()
            move = move_apart(game, stop) if level == TOP_LEVEL else ""
            return move if move or stop.is_set() else str(Engine(level).search(game, stop=stop).move)

        return await _run(self._deep if level == TOP_LEVEL else self._quick, search, stop)

    async def think(self, job: Callable[[], _T], stop: threading.Event) -> _T | None:
        """What `job` returns, or None once `stop` is set. It is refused if the client has had its share."""
        allowance().check_thinking()
        return await _run(self._deep, job, stop)

    def close(self) -> None:
        for pool in (self._quick, self._deep):
            pool.shutdown(cancel_futures=True)


async def _run(pool: ThreadPoolExecutor, job: Callable[[], _T], stop: threading.Event) -> _T | None:
    client, seconds = allowance(), 0.0

    def timed() -> _T | None:
        nonlocal seconds
        began = monotonic()
        try:
            return None if stop.is_set() else job()
        finally:
            seconds = monotonic() - began

    def settle(_: object) -> None:
        client.searches -= 1
        client.thinking.spend(seconds)

    client.searches += 1
    work = asyncio.wrap_future(pool.submit(timed))
    work.add_done_callback(settle)
    result = await asyncio.shield(work)  # a client that hangs up is charged all the same
    return None if stop.is_set() else result


def _step_aside() -> None:
    if sys.platform == "linux":  # elsewhere this would slow the whole process, not the one thread
        with suppress(OSError):
            os.nice(10)
