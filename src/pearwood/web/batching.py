"""A busy server takes its moves in batches.

A batch shares one commit, and runs each stretch of code while that is still in the processor's caches.
Moves wait as the bytes that they came as, so that this holds for reading them too.
"""

import asyncio
import re
from collections.abc import Callable
from time import monotonic

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

BUSY_GAMES = 50  # moves wait only if this many different games moved in the last second
BATCH_MOVES = 20  # a batch goes when it has this many,
BATCH_SECONDS = 0.05  # or when its first has waited this long
_IDLE_BATCHES = 5  # in a row, after which no move waits until the games have been counted again
_MOST_HELD = 8192  # bytes of one connection; more is for the server to refuse or to pace
_MOVE = re.compile(rb"POST /(?:api|app)/games/(\w{1,40})/moves ")


class Batcher:
    def __init__(self, tell_busy: Callable[[bool], None], clock: Callable[[], float] = monotonic) -> None:
        self._tell_busy = tell_busy
        self._clock = clock
        self._busy = False
        self._games: set[bytes] = set()
        self._counting_since = self._first_came = self._last_came = clock()
        self._idle_batches = 0
        self._waiting: list[Callable[[], None]] = []
        self._timer: asyncio.Handle | None = None

    def defer(self, game: bytes, proceed: Callable[[], None]) -> bool:
        """Whether a move in `game` is to wait. If so, `proceed` is called with the next batch."""
        self._last_came = now = self._clock()
        self._games.add(game)
        if (seconds := now - self._counting_since) >= 1:
            self._busy = len(self._games) >= BUSY_GAMES * seconds
            self._tell_busy(self._busy)
            self._games, self._counting_since = set(), now
        if not self._busy:
            return False
        self._waiting.append(proceed)
        if self._timer is None:
            self._first_came = now
            self._timer = asyncio.get_running_loop().call_later(BATCH_SECONDS, self._release)
        elif len(self._waiting) == BATCH_MOVES:
            self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_soon(self._release)
        return True

    def _release(self) -> None:
        batch, self._waiting, self._timer = self._waiting, [], None
        # A few programs that go from game to game all move at once, and then only wait for their answers.
        idle = len(batch) < BATCH_MOVES and self._last_came - self._first_came < BATCH_SECONDS / 4
        self._idle_batches = self._idle_batches + 1 if idle else 0
        if self._idle_batches >= _IDLE_BATCHES:
            self._busy, self._idle_batches = False, 0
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
