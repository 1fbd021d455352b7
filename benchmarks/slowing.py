"""A slower processor for a whole browser. Chromium's own throttling leaves its workers at full speed."""

import multiprocessing
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.synchronize import Event

import psutil

RUN_SECONDS = 0.002


def browser_processes(parent: int) -> list[psutil.Process]:
    """Those that this benchmark has started."""
    found = []
    for process in psutil.Process(parent).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if "chrom" in process.name():
                found.append(process)
    return found


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """The browser runs for one part in `times` of every few milliseconds, and is suspended for the rest."""
    if times == 1:
        yield
        return
    spawn = multiprocessing.get_context("spawn")
    begun, done = spawn.Event(), spawn.Event()
    cycle = spawn.Process(target=_cycle, args=(psutil.Process().pid, times, begun, done))
    cycle.start()
    begun.wait()
    try:
        yield
    finally:
        done.set()
        cycle.join()


def _cycle(parent: int, times: int, begun: Event, done: Event) -> None:
    def signal_all(method: str) -> None:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                getattr(process, method)()

    processes, listed = browser_processes(parent), time.monotonic()
    begun.set()
    while not done.is_set():
        began = time.monotonic()
        time.sleep(RUN_SECONDS)
        signal_all("suspend")
        stopped = time.monotonic()
        if stopped - listed > 0.1:
            processes, listed = browser_processes(parent), stopped
        time.sleep(max(0.0, stopped + (times - 1) * (stopped - began) - time.monotonic()))
        signal_all("resume")
