"""A WebSocket that ends without the page's saying so."""

import asyncio
import gc
import weakref
from contextlib import suppress

from pearwood.web import websocket
from pearwood.web.tasks import first_to_end
from tests.service.fakes import new_service


def test_a_socket_that_uvicorn_has_closed_ends_quietly(monkeypatch):
    class Closed:
        """As after a ping that went unanswered, before the news of it has been received."""

        async def accept(self):
            pass

        async def receive(self):
            await asyncio.sleep(0)
            return {"type": "websocket.receive", "text": "{}"}

        async def send_text(self, text):
            raise RuntimeError("Unexpected ASGI message 'websocket.send', after sending 'websocket.close'.")

    async def scenario():
        service = new_service()
        monkeypatch.setattr(websocket, "service_of", lambda socket: service)
        await websocket.watch_game(Closed(), (await service.create("pur", "local"))["id"])

    asyncio.run(scenario())


def test_a_connection_that_ends_by_an_exception_is_freed_without_the_collector():
    async def part(connection, fails):
        if fails:
            raise ConnectionError
        await connection.wait()

    async def scenario():
        held = weakref.ref(connection := asyncio.Event())
        with suppress(ConnectionError):
            await first_to_end(part(connection, True), part(connection, False))
        del connection
        await asyncio.sleep(0)
        return held()

    gc.disable()
    try:
        assert asyncio.run(scenario()) is None
    finally:
        gc.enable()
