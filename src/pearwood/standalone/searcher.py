"""What runs in the second worker: one search after another, with the engines kept between them."""

import pickle
import threading
from collections.abc import Callable
from time import monotonic

from pearwood.service.jobs import EngineCache

POLL_SECONDS = 0.25  # a poll takes some milliseconds from the search


class PolledStop(threading.Event):
    """A worker that is searching hears no message, so it has to ask."""

    def __init__(self, ask: Callable[[], bool]) -> None:
        super().__init__()
        self._ask = ask
        self._stopped = False
        self._next_poll = 0.0

    def is_set(self) -> bool:
        if not self._stopped and monotonic() >= self._next_poll:
            self._stopped = self._ask()
            self._next_poll = monotonic() + POLL_SECONDS
        return self._stopped


class Searcher:
    def __init__(self) -> None:
        self._engines = EngineCache(kept=1)  # a tab shows one game, and a phone has little memory

    def answer(self, job: str, ask: Callable[[], bool]) -> str:
        """A job and its result are pickles, in hexadecimal, that never leave the page."""
        run = pickle.loads(bytes.fromhex(job)).run
        return pickle.dumps(run(self._engines, PolledStop(ask))).hex()
