"""A WebSocket that ends without the page's saying so."""

import asyncio

import pearwood
from pearwood.web import pushes
from pearwood.web.clock import Uptime
from pearwood.web.match import Match
from pearwood.web.table import Table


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

    class OneGame:
        uptime = Uptime(0)

        async def table(self, game):
            return Table(Match.begin(pearwood.Game("pur"), "local", "light"))

    monkeypatch.setattr(pushes, "hall_of", lambda socket: OneGame())
    asyncio.run(pushes.watch_game(Closed(), "game"))
