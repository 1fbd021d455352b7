"""What runs in the second worker: one search after another, with the engines kept between them."""

import pickle
import threading
from collections.abc import Callable
from time import monotonic

from pearwood.service.jobs import EngineCache

POLL_SECONDS = 0.05  # a poll can take a millisecond


class PolledStop(threading.Event):
    """A worker that is searching hears no message, so it has to ask."""

    def __init__(self, is_stopped: Callable[[], bool]) -> None:
        super().__init__()
        self._is_stopped = is_stopped
        self._next_poll = 0.0

    def is_set(self) -> bool:
        if not super().is_set() and monotonic() >= self._next_poll:
            if self._is_stopped():
                self.set()
            self._next_poll = monotonic() + POLL_SECONDS
        return super().is_set()


class Searcher:
    def __init__(self) -> None:
        self._engines = EngineCache()

    def answer(self, job: str, is_stopped: Callable[[], bool]) -> str:
        """A job and its result are pickles, in hexadecimal, that never leave the page."""
        run = pickle.loads(bytes.fromhex(job)).run
        return pickle.dumps(run(self._engines, PolledStop(is_stopped))).hex()
