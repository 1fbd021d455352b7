"""The WebSocket. A page says who it is, and then gets the state after every change, and who is present."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from pearwood.messages import msg
from pearwood.service.errors import ServiceError
from pearwood.web.errors import close_socket
from pearwood.web.routes.dependencies import service_of
from pearwood.web.tasks import first_to_end

router = APIRouter()

HELLO_SECONDS = 10
PONG_SECONDS = 0.02  # between answers, so that a flood of pings costs little


class Hello(BaseModel):
    token: str | None = None  # in a message, because addresses end up in logs
    changes: bool = False  # on a game's socket: whether to leave out what the page has been sent before
    follow: bool = False  # on the club's socket: whether to hear of every change


class SocketEvents:
    """The service's Events, for one page."""

    encode = staticmethod(to_json)

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket

    async def send(self, message: str) -> None:
        try:
            await self._socket.send_text(message)
        except RuntimeError:  # uvicorn has closed the socket itself, as it does when a ping goes unanswered
            raise WebSocketDisconnect from None


@router.websocket("/app/games/{id}/socket")
async def watch_game(socket: WebSocket, id: str) -> None:
    await converse(
        socket, lambda hello, events: service_of(socket).watch(id, hello.token, events, hello.changes)
    )


async def converse(
    socket: WebSocket, push: Callable[[Hello, SocketEvents], Coroutine[None, None, None]]
) -> None:
    """Runs `push` once the page has said hello, until it has gone."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            events = SocketEvents(socket)
            await first_to_end(push(await _hello(socket), events), _answer_pings(socket, events))
        except ServiceError as error:
            await close_socket(socket, error)


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            return Hello.model_validate_json(await _receive(socket))
    except (TimeoutError, ValidationError):
        raise ServiceError(400, msg("the first message is {form}", form='{"token": TOKEN or null}')) from None


async def _receive(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or ""


async def _answer_pings(socket: WebSocket, events: SocketEvents) -> None:
    """A page cannot see the protocol's own pings, so it sends text to learn that the line is alive."""
    while True:
        await _receive(socket)
        await events.send("pong")
        await asyncio.sleep(PONG_SECONDS)
