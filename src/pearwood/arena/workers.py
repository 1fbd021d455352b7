"""Where jobs run: this machine's cores, or a Dask cluster. Losing either is a WorkersLostError."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any

from pearwood.arena.process import close_all, live_processes
from pearwood.errors import PearwoodError, printable, quoted
from pearwood.extras import needs_extra

CONNECT_SECONDS = 10.0
_LOOK_SECONDS = 1.0

log = logging.getLogger(__name__)


class WorkersLostError(PearwoodError):
    pass


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_workers(count: int) -> Iterator[tuple[Executor, int]]:
    """An executor and its number of workers, which end with us however we end."""
    context = multiprocessing.get_context("spawn")
    parent_pipe, parents_end = context.Pipe(duplex=False)
    with _hang_ups_blocked():
        executor = ProcessPoolExecutor(count, context, initializer=_start_worker, initargs=(parent_pipe,))
    try:
        yield executor, count
    except BrokenExecutor:
        raise WorkersLostError("a worker process was killed") from None
    finally:
        parents_end.close()
        executor.shutdown(cancel_futures=True)
        parent_pipe.close()


@contextmanager
def cluster_workers(address: str) -> Iterator[tuple[Executor, int]]:
    with needs_extra("dask"):
        distributed = import_module("distributed")
    place = quoted(address, 200)
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise PearwoodError(f"cannot reach a Dask scheduler at {place}: {error}") from None
    with _without_dasks_log(), client, _told_of_no_workers(client, place):
        try:
            # The scheduler queues the surplus, and plays again the games of a worker that is lost.
            yield client.get_executor(pure=False), max(16, sum(client.nthreads().values()))
        except distributed.KilledWorker:
            raise WorkersLostError("a job has ended several of the cluster's workers") from None
        except Exception as error:
            if client.status == "running" and not isinstance(error, CancelledError):
                raise
            raise WorkersLostError(f"the Dask scheduler at {place} was lost") from None


@contextmanager
def _hang_ups_blocked() -> Iterator[None]:
    """The pool's resource tracker inherits this. If SIGHUP ended it, the next would print tracebacks."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _without_dasks_log() -> Iterator[None]:
    """It prints a traceback for each connection that closes."""
    logger = logging.getLogger("distributed")
    level = logger.level
    logger.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        logger.setLevel(level)


@contextmanager
def _told_of_no_workers(client: Any, place: str) -> Iterator[None]:
    """Workers may be in a batch queue, so we wait for them, but not in silence."""
    ended = threading.Event()

    def watch() -> None:
        had_some = True
        while True:
            with suppress(Exception):  # a lost scheduler is told where the jobs are awaited
                has_some = bool(client.nthreads())
                if had_some and not has_some:
                    log.warning("The Dask scheduler at %s has no workers. Waiting for one.", printable(place))
                had_some = has_some
            if ended.wait(_LOOK_SECONDS):
                return

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        ended.set()


def _start_worker(parent_pipe: Connection) -> None:
    ending = threading.Event()

    def end_with_parent() -> None:
        with suppress(EOFError, OSError):
            parent_pipe.recv()
        ending.set()
        try:
            close_all(live_processes.copy())
        finally:
            os._exit(0)

    for name in "SIGINT", "SIGHUP":  # the terminal sends these to the parent too
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: None)
    # When one worker ends, the pool terminates the others, which may be closing their players.
    signal.signal(signal.SIGTERM, lambda *_: ending.is_set() or os._exit(1))
    threading.Thread(target=end_with_parent, daemon=True).start()
