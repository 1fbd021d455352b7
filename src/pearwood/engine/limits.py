"""What ends a search: its limits, a stop event, or Ctrl-C."""

import math
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pearwood.compiled.native import MAX_MOVES, MAX_PLY
from pearwood.engine.worker import SearchWorker
from pearwood.errors import PearwoodError, whole_number

MAX_DEPTH = MAX_PLY - 8
NO_NODE_LIMIT = 2**62
NO_TIME_LIMIT = 1e9
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Limits:
    seconds: float
    nodes: int
    depth: int
    lines: int


def checked_seconds(seconds: object) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 < seconds <= math.inf:
        raise PearwoodError("seconds must be a number above 0")
    return float(min(seconds, NO_TIME_LIMIT))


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

    A `quick` job ends too soon for that to matter.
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

    try:
        threading.Thread(target=work, daemon=True).start()
    except RuntimeError:  # there are no threads, as in a browser, so only its limits end the job
        work()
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
