"""A WebSocket that ends without the page's saying so."""

import asyncio

from pearwood.web import websocket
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
