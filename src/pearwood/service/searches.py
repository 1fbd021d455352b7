"""Work for the SearchRunner, charged to the client that asked for it."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import TypeVar

from pearwood.engine.levels import TOP_LEVEL
from pearwood.messages import Message, msg
from pearwood.service.history import History
from pearwood.service.interfaces import Bot, SearchRunner, Time
from pearwood.service.jobs import SearchJob, find_move
from pearwood.service.quota import current_quota

LONG_PLIES = 1000  # going through more than this is a "long" workload
_QUEUE_SECONDS = 0.1
_T = TypeVar("_T")


async def choose_move(
    runner: SearchRunner, time: Time, id: str, history: History, level: float, stop: asyncio.Event
) -> str | None:
    """A move, or None once `stop` is set. A client that opens many games has them answered in turn."""
    if len(history) <= LONG_PLIES:
        game = history.for_search()
    elif found := await runner.compute(lambda: not stop.is_set() and history.for_search(), "long"):
        game = found
    else:
        return None
    await _wait_for_turn(time, stop)
    job = SearchJob(partial(find_move, game, level), quick=level <= TOP_LEVEL - 1, affinity=id)
    return await _search(runner, job, stop)


async def ask_bot(
    bot: Bot | None, runner: SearchRunner, time: Time, id: str, history: History, stop: asyncio.Event
) -> str | Message | None:
    """A move, or why there is none; or None once `stop` is set."""
    if bot is None:
        return msg("It is not on this server now.")
    game = history.whole() if len(history) <= LONG_PLIES else await runner.compute(history.whole, "long")
    await _wait_for_turn(time, stop)
    answer = await _counted(bot.choose(id, game, stop))
    current_quota().thinking.spend(answer.seconds)
    return None if stop.is_set() else answer.failure or answer.move


async def run_search(runner: SearchRunner, job: SearchJob[_T], stop: asyncio.Event) -> _T | None:
    """The job's result, or None once `stop` is set. It is refused if the client has had its share."""
    current_quota().check_thinking()
    return await _search(runner, job, stop)


async def run_import(runner: SearchRunner, time: Time, work: Callable[[], _T]) -> _T:
    """A large file takes seconds to read, so that counts as thinking, even if it is then refused."""
    quota, seconds = current_quota(), 0.0
    quota.check_thinking()

    def timed() -> _T:
        nonlocal seconds
        began = time.monotonic()
        try:
            return work()
        finally:
            seconds = time.monotonic() - began

    async def charged() -> _T:
        try:
            return await runner.compute(timed, "import")
        finally:
            quota.thinking.spend(seconds)

    return await _counted(charged())


async def _wait_for_turn(time: Time, stop: asyncio.Event) -> None:
    while current_quota().is_busy and not stop.is_set():
        await time.sleep(_QUEUE_SECONDS)


async def _search(runner: SearchRunner, job: SearchJob[_T], stop: asyncio.Event) -> _T | None:
    async def charged() -> _T | None:
        result, seconds = await runner.search(job, stop)
        current_quota().thinking.spend(seconds)
        return result

    result = await _counted(charged())
    return None if stop.is_set() else result


async def _counted(work: Coroutine[None, None, _T]) -> _T:
    """Counts `work` among the client's searches until it ends, even if the client hangs up before."""
    quota = current_quota()

    def release(_: object) -> None:
        quota.searches -= 1

    quota.searches += 1
    task = asyncio.create_task(work)
    task.add_done_callback(release)
    return await asyncio.shield(task)
