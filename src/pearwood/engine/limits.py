"""What ends a search: its limits, a stop event, or Ctrl-C."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from numbers import Real
from typing import TypeVar

from pearwood.compiled.native import MAX_MOVES, MAX_PLY
from pearwood.engine.worker import SearchWorker
from pearwood.errors import PearwoodError, whole_number
from pearwood.messages import msg

MAX_DEPTH = MAX_PLY - 8
MAX_THREADS = 64
NO_NODE_LIMIT = 2**62
NO_TIME_LIMIT = 1e9
_T = TypeVar("_T")
_Worker = TypeVar("_Worker", bound=SearchWorker)


@dataclass(frozen=True, slots=True)
class Limits:
    seconds: float
    nodes: int
    depth: int
    lines: int
    distinct: bool = False  # whether twins share one of the lines


def checked_seconds(seconds: object) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or seconds != seconds or seconds <= 0:
        raise PearwoodError(msg("seconds must be a number above 0"))
    return float(seconds) if seconds < NO_TIME_LIMIT else NO_TIME_LIMIT


def checked_limits(seconds: float | None, nodes: int | None, depth: int | None, lines: int = 1) -> Limits:
    return Limits(
        NO_TIME_LIMIT if seconds is None else checked_seconds(seconds),
        NO_NODE_LIMIT if nodes is None else whole_number("nodes", nodes, 1, NO_NODE_LIMIT),
        MAX_DEPTH if depth is None else whole_number("depth", depth, 1, MAX_DEPTH),
        whole_number("lines", lines, 1, MAX_MOVES),
    )


def run_interruptibly(
    job: Callable[[], _T], workers: Sequence[SearchWorker], stop: threading.Event | None, quick: bool = False
) -> _T:
    """Runs `job` on a thread of its own, since compiled code notices neither Ctrl-C nor `stop`.

    A `quick` job ends too soon for that to matter. Where no thread can start, as in a browser, the job
    runs on this one and the workers poll `stop`.
    """
    if quick:
        return job()
    results: list[_T] = []
    errors: list[BaseException] = []
    done = threading.Event()

    def work() -> None:
        try:
            results.append(job())
        except BaseException as error:
            errors.append(error)
        finally:
            done.set()

    if not _started(work):
        return _run_polling(job, workers, stop) if stop else job()
    try:
        while not (stop and stop.is_set()) and not done.wait(0.01):
            pass
    finally:
        for worker in workers:
            worker.stop_requested = True
        done.wait()
    if errors:
        raise errors[0]
    return results[0]


def _started(work: Callable[[], None]) -> bool:
    try:
        threading.Thread(target=work, daemon=True).start()
    except RuntimeError:
        return False
    return True


def _run_polling(job: Callable[[], _T], workers: Sequence[SearchWorker], stop: threading.Event) -> _T:
    errors: list[BaseException] = []

    def poll() -> None:
        try:
            if not stop.is_set():
                return
        except BaseException as error:  # it cannot pass through compiled code
            errors.append(error)
        for worker in workers:
            worker.stop_requested = True
            worker.poll = None

    for worker in workers:
        worker.poll = poll
    try:
        result = job()
    finally:
        for worker in workers:
            worker.poll = None  # a cycle would keep the hash table alive
    if errors:
        raise errors[0]
    return result


@contextmanager
def helper_threads(helpers: Sequence[_Worker], work: Callable[[_Worker], object]) -> Iterator[None]:
    """Each helper works on a thread of its own, and is stopped when the block ends."""
    threads = [threading.Thread(target=work, args=(helper,), daemon=True) for helper in helpers]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        for helper in helpers:
            helper.stop_requested = True
        for thread in threads:
            thread.join()


@contextmanager
def memory_for(what: str, megabytes: int) -> Iterator[None]:
    try:
        yield
    except (MemoryError, OverflowError):  # the second where addresses have 32 bits
        raise PearwoodError(f"there is not enough memory for {what} of {megabytes} MB") from None
