"""Where games are played: this machine's cores, or a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from importlib import import_module
from multiprocessing.connection import Connection

from pearwood.arena.process import live_processes
from pearwood.errors import PearwoodError, quoted
from pearwood.extras import needs_extra


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_workers(count: int) -> Iterator[tuple[Executor, int]]:
    """An executor and its number of workers, which end with us however we end."""
    context = multiprocessing.get_context("spawn")
    parent_pipe, parents_end = context.Pipe(duplex=False)
    executor = ProcessPoolExecutor(count, context, initializer=_start_worker, initargs=(parent_pipe,))
    try:
        yield executor, count
    finally:
        parents_end.close()
        executor.shutdown(cancel_futures=True)
        parent_pipe.close()


@contextmanager
def cluster_workers(address: str) -> Iterator[tuple[Executor, int]]:
    with needs_extra("dask"):
        distributed = import_module("distributed")
    try:
        client = distributed.Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise PearwoodError(f"cannot reach a Dask scheduler at {quoted(address, 200)}: {error}") from None
    with client:
        # The scheduler queues the surplus, and plays again the games of a worker that is lost.
        yield client.get_executor(pure=False), max(16, sum(client.nthreads().values()))


def _start_worker(parent_pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_parent() -> None:
        with suppress(EOFError, OSError):
            parent_pipe.recv()
        _exit_worker()

    # When one worker ends, the pool terminates the others.
    signal.signal(signal.SIGTERM, lambda *_: _exit_worker())
    threading.Thread(target=end_with_parent, daemon=True).start()


def _exit_worker() -> None:
    for program in list(live_processes):
        program.kill()
    os._exit(0)
