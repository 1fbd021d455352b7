"""Which members are here: those with a page or a stream open."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

LINGER_SECONDS = 10  # so that going to another page is not leaving


class Presence:
    def __init__(self, uptime: Callable[[], float]) -> None:
        self.revision = 0
        self.listeners: list[Callable[[str], None]] = []  # each is told who has come or gone
        self._uptime = uptime
        self._connections: Counter[str] = Counter()
        self._here: set[str] = set()
        self._seen: dict[str, float] = {}

    def is_here(self, member: str) -> bool:
        return member in self._here

    def was_here_since(self, member: str, uptime: float) -> bool:
        return self._connections[member] > 0 or self._seen.get(member, -math.inf) >= uptime

    @contextmanager
    def attended_by(self, member: str) -> Iterator[None]:
        self._connections[member] += 1
        self.note(member)
        try:
            yield
        finally:
            self._connections[member] -= 1
            self._seen[member] = self._uptime()

    def note(self, member: str) -> None:
        """A sign of life."""
        self._seen[member] = self._uptime()
        if member not in self._here:
            self._here.add(member)
            self._announce(member)

    def expire(self) -> None:
        since = self._uptime() - LINGER_SECONDS
        for member in [member for member in self._here if not self.was_here_since(member, since)]:
            self._here.remove(member)
            self._announce(member)

    def _announce(self, member: str) -> None:
        self.revision += 1
        for listener in self.listeners:
            listener(member)
