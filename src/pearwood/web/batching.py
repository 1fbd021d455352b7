"""A busy server takes its moves in batches.

A batch shares one commit, and runs each stretch of code while that is still in the processor's caches.
Moves wait as the bytes that they came as, so that this holds for reading them too.
"""

import asyncio
import re
from collections.abc import Callable
from time import monotonic
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from pearwood.web.middleware import ARRIVED

BUSY_GAMES = 50  # moves wait only if this many different games moved in the last second
BATCH_MOVES = 20  # a batch goes when it has this many,
BATCH_SECONDS = 0.06  # or when its first has waited this long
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


class _JoinedWrites:
    """A transport for one answer, whose head and body uvicorn would send as a packet each."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._head: bytes | None = None
        self.is_closing = transport.is_closing

    def write(self, data: bytes) -> None:
        if self._head is None:
            self._head = data
        else:
            self._transport.write(self._head + data)
            self._head = b""

    def close(self) -> None:
        self.write(b"")
        self._transport.close()


def batching_protocol(batcher: Batcher) -> type[asyncio.Protocol]:
    """Uvicorn's HTTP, with nothing changed but the moments at which a move's bytes come and go."""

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

        def on_message_complete(self) -> None:
            super().on_message_complete()
            scope = cast(dict[str, Any], self.scope)
            scope[ARRIVED] = True
            is_move = scope["method"] == "POST" and scope.get("path", "").endswith("/moves")
            if is_move and not self.cycle.response_started:
                self.cycle.transport = cast(asyncio.Transport, _JoinedWrites(self.transport))

        def eof_received(self) -> None:
            self._proceed()
            super().eof_received()

        def _proceed(self) -> None:
            held, self._held = self._held, b""
            if held and not self.transport.is_closing():
                super().data_received(held)

    return BatchingProtocol
