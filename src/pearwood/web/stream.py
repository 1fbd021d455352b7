"""Lines of JSON for programs, such as a game: one now, and one after every change."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import TypeAlias

from fastapi import Request, Response
from starlette.types import Receive, Scope, Send

from pearwood.service.data import Seat
from pearwood.service.errors import ServiceError
from pearwood.service.game_service import GameService
from pearwood.service.room import GameRoom
from pearwood.web.middleware import HEAD
from pearwood.web.standing import standing_json
from pearwood.web.tasks import first_to_end

KEEP_ALIVE_SECONDS = 5
_HEADERS = [(b"content-type", b"application/x-ndjson"), (b"x-accel-buffering", b"no")]  # nginx would buffer


SendLine: TypeAlias = Callable[[bytes], Awaitable[None]]


class LineStream(Response):
    """Its headers go with its first line, so until then it can be refused as any request is."""

    media_type = "application/x-ndjson"

    def __init__(
        self, write: Callable[[SendLine], Coroutine[None, None, None]], status_code: int = 200
    ) -> None:
        super().__init__(status_code=status_code)
        self._write = write

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, started = Request(scope), asyncio.Event()

        async def send_line(line: bytes) -> None:
            if not started.is_set():
                await send({"type": "http.response.start", "status": self.status_code, "headers": _HEADERS})
                started.set()
            await send({"type": "http.response.body", "body": line + b"\n", "more_body": True})

        async def keep_alive() -> None:
            await started.wait()
            while not scope.get(HEAD):
                await asyncio.sleep(KEEP_ALIVE_SECONDS)
                await send_line(b"")

        async def hung_up() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass

        async def server_stops() -> None:
            await started.wait()
            await request.app.state.stopping.wait()

        try:
            await first_to_end(self._write(send_line), keep_alive(), hung_up(), server_stops())
        except ServiceError:
            if not started.is_set():  # otherwise its subject has gone, as the next request will hear
                raise
        if started.is_set():
            await send({"type": "http.response.body", "body": b""})


def game_stream(service: GameService, room: GameRoom, seat: Seat | None) -> LineStream:
    async def write(send_line: SendLine) -> None:
        await service.follow(room, seat, lambda game: send_line(standing_json(game, seat, service.uptime())))

    return LineStream(write)
