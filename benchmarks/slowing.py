"""A slower processor for a whole browser. Chromium's own throttling leaves its workers at full speed."""

import multiprocessing
import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.synchronize import Event

import psutil

RUN_SECONDS = 0.004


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
    # Playwright gives a browser a process group of its own, so one signal reaches all of it at once.
    group = os.getpgid(browser_processes(parent)[0].pid)
    assert group != os.getpgid(parent)
    begun.set()
    while not done.is_set():
        began = time.monotonic()
        time.sleep(RUN_SECONDS)
        os.killpg(group, signal.SIGSTOP)
        time.sleep((times - 1) * (time.monotonic() - began))
        os.killpg(group, signal.SIGCONT)
