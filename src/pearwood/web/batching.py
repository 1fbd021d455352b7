"""A busy server takes its moves in batches.

A batch shares one commit, and runs each stretch of code while that is still in the processor's caches.
Moves wait as the bytes that they came as, so that this holds for reading them too.
"""

import asyncio
import re
from collections.abc import Callable
from time import monotonic

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

SECONDS_A_GAME = 0.0002  # less than a move takes anyway, so that players who never pause are not slowed
LONGEST_SECONDS = 0.03
_SHORTEST_SECONDS = 0.005  # a shorter wait would gather nothing
_COUNTING_SECONDS = 1.0
_LONE_BATCHES = 5  # in a row, after which no move waits until the games have been counted again
_MOST_HELD = 8192  # bytes of one connection; more is for the server to refuse or to pace
_MOVE = re.compile(rb"POST /(?:api|app)/games/(\w{1,40})/moves ")


class Batcher:
    """How long a batch gathers depends on the number of different games that moved in the last second."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self.seconds = 0.0
        self._clock = clock
        self._games: set[bytes] = set()
        self._counting_since = clock()
        self._lone = 0
        self._waiting: list[Callable[[], None]] = []

    def defer(self, game: bytes, proceed: Callable[[], None]) -> bool:
        """Whether a move in `game` is to wait. If so, `proceed` is called with the next batch."""
        self._count(game)
        if self.seconds < _SHORTEST_SECONDS:
            return False
        if not self._waiting:
            asyncio.get_running_loop().call_later(self.seconds, self._release)
        self._waiting.append(proceed)
        return True

    def _count(self, game: bytes) -> None:
        self._games.add(game)
        now = self._clock()
        if (seconds := now - self._counting_since) >= _COUNTING_SECONDS:
            self.seconds = min(LONGEST_SECONDS, SECONDS_A_GAME * len(self._games) / seconds)
            self._games, self._counting_since = set(), now

    def _release(self) -> None:
        batch, self._waiting = self._waiting, []
        self._lone = self._lone + 1 if len(batch) == 1 else 0
        if self._lone >= _LONE_BATCHES:  # it is one program, which goes from game to game
            self.seconds, self._lone = 0.0, 0
        for proceed in batch:
            proceed()


def batching_protocol(batcher: Batcher) -> type[asyncio.Protocol]:
    """Uvicorn's HTTP, with nothing changed but the moment at which a move's bytes reach it."""

    class BatchingProtocol(HttpToolsProtocol):
        _held = b""

        def data_received(self, data: bytes) -> None:
            if self._held:
                self._held += data  # a body may come after its headers
                if len(self._held) > _MOST_HELD:
                    self._proceed()
            elif (move := _MOVE.match(data)) and batcher.defer(move[1], self._proceed):
                self._held = data
            else:
                super().data_received(data)

        def eof_received(self) -> None:
            self._proceed()
            super().eof_received()

        def _proceed(self) -> None:
            held, self._held = self._held, b""
            if held and not self.transport.is_closing():
                super().data_received(held)

    return BatchingProtocol
