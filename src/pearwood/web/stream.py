"""A game as lines of JSON, for programs: one now, and one after every change."""

import asyncio

from fastapi import Request, Response
from starlette.types import Receive, Scope, Send

from pearwood.service.data import Seat
from pearwood.service.errors import ServiceError
from pearwood.service.hosted_game import HostedGame
from pearwood.service.room import GameRoom
from pearwood.web.middleware import HEAD
from pearwood.web.routes.dependencies import service_of
from pearwood.web.standing import standing_json
from pearwood.web.tasks import first_to_end

KEEP_ALIVE_SECONDS = 5
_HEADERS = [(b"content-type", b"application/x-ndjson"), (b"x-accel-buffering", b"no")]  # nginx would buffer


class GameStream(Response):
    """Its headers go with its first line, so until then it can be refused as any request is."""

    media_type = "application/x-ndjson"

    def __init__(self, room: GameRoom, seat: Seat | None, status_code: int = 200) -> None:
        super().__init__(status_code=status_code)
        self._room = room
        self._seat = seat

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, started = Request(scope), asyncio.Event()
        service = service_of(request)

        async def send_line(line: bytes) -> None:
            await send({"type": "http.response.body", "body": line + b"\n", "more_body": True})

        async def tell(game: HostedGame) -> None:
            if not started.is_set():
                await send({"type": "http.response.start", "status": self.status_code, "headers": _HEADERS})
                started.set()
            await send_line(standing_json(game, self._seat, service.uptime()))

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
            await first_to_end(
                service.follow(self._room, self._seat, tell), keep_alive(), hung_up(), server_stops()
            )
        except ServiceError:
            if not started.is_set():  # otherwise the game has gone, as the next request will hear
                raise
        if started.is_set():
            await send({"type": "http.response.body", "body": b""})
