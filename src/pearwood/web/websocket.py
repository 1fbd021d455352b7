"""The WebSocket. A page says who it is, and then gets the state after every change, and who is present."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from pearwood.web.access import hall_of
from pearwood.web.refusal import Refusal
from pearwood.web.table import Table, Watcher

router = APIRouter()

HELLO_SECONDS = 10
PONG_SECONDS = 0.02  # between answers, so that a flood of pings costs little


class Hello(BaseModel):
    token: str | None = None  # in a message, because addresses end up in logs


@router.websocket("/app/games/{id}/socket")
async def watch_game(socket: WebSocket, id: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            hall = hall_of(socket)
            table = await hall.table(id)
            await _serve(socket, table, Watcher(hall.seat(table, hello.token) if hello.token else None))
        except Refusal as refusal:
            await socket.close(*refusal.closing())


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            return Hello.model_validate_json(await _receive(socket))
    except (TimeoutError, ValidationError):
        raise Refusal(400, 'the first message is {"token": TOKEN or null}') from None


async def _receive(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or ""


async def _send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError:  # uvicorn has closed the socket itself, as it does when a ping goes unanswered
        raise WebSocketDisconnect from None


async def _serve(socket: WebSocket, table: Table, watcher: Watcher) -> None:
    tasks = [asyncio.create_task(_push(socket, table, watcher)), asyncio.create_task(_answer_pings(socket))]
    try:
        with table.watched_by(watcher):
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    done.pop().result()


async def _push(socket: WebSocket, table: Table, watcher: Watcher) -> None:
    while True:
        await watcher.stale.wait()
        watcher.stale.clear()
        if table.deleted:
            raise table.deleted
        if news := table.news_for(watcher, hall_of(socket).uptime.now()):
            await _send(socket, news)


async def _answer_pings(socket: WebSocket) -> None:
    """A page cannot see the protocol's own pings, so it sends text to learn that the line is alive."""
    while True:
        await _receive(socket)
        await _send(socket, "pong")
        await asyncio.sleep(PONG_SECONDS)
