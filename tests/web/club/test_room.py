"""Many people behind one address."""

import asyncio
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from pearwood.service import quota
from pearwood.web import gate
from pearwood.web.app import create_app
from pearwood.web.site import Site
from pearwood.web.storage.database import Database

from ..server import PATIENCE, bearer
from .people import Browser, Member, Organiser, body_of

CLOCK = {"seconds": 600, "increment": 2}


def watch(stack, browser, game, token=None):
    socket = stack.enter_context(browser.socket(f"/app/games/{game}/socket", {"token": token}))
    socket.recv(PATIENCE)


def move(browser, seat, route="/api/games/{}/moves"):
    return browser.post(
        route.format(seat.id), seat.token, json={"move": "d1-d2", "ply": 0, "line_version": 0}
    )


def test_forty_guests_play_on_among_sixty_tabs_and_more(club):
    room, games = Browser(club, address="classroom"), [club.pair(clock=CLOCK) for _ in range(20)]
    with ExitStack() as stack:
        for number in range(quota.CONNECTIONS):  # the tabs come first, and leave no room
            watch(stack, room, games[number % 20][0].id)
        with pytest.raises(ConnectionClosed, match="4429"):
            watch(stack, room, games[0][0].id)
        for seats in games:
            for seat in seats:
                watch(stack, room, seat.id, seat.token)
        assert {move(room, light).status_code for light, _ in games[:10]} == {200}
        assert {move(room, light, "/app/games/{}/moves").status_code for light, _ in games[10:]} == {204}

        for path in ("/", "/static/js/main.js", "/app/catalogue"):  # so a player can reload
            assert room.get(path).status_code == 200
        assert room.get("/app/games").status_code == 429
        assert room.post(f"/api/games/{games[0][0].id}/moves", games[1][0].token).status_code == 429
        assert room.sign_up("Latecomer").status_code == 201
        assert room.get("/app/games").status_code == 200

        guest, seat = Browser(club, address="classroom"), games[0][0]
        for _ in range(gate.SEAT_CONNECTIONS - 1):
            watch(stack, guest, seat.id, seat.token)
        with pytest.raises(ConnectionClosed, match="4429"):
            watch(stack, guest, seat.id, seat.token)
        assert guest.post(f"/api/games/{seat.id}/resign", seat.token).status_code == 200


def test_members_have_limits_of_their_own_which_the_organiser_sets(own_server):
    organiser = Organiser(own_server)
    limits = organiser.configure({"connections": 10, "games": 2, "spectators": 12, "profiles": 2})["limits"]
    own_server.restart()
    assert body_of(organiser.ask("GET", "/settings"))["limits"] == limits
    ana, ben = (Member(own_server, name, address="room") for name in ("Ana", "Ben"))
    assert Browser(own_server, address="room").sign_up("Cem").status_code == 429

    seat, _ = ana.create(opponent="local"), ana.create()
    refused = ana.post("/api/games", json={"rules": "pur"})
    assert (refused.status_code, "from your profile" in refused.text) == (429, True)
    ben.create()
    with ExitStack() as stack:
        for _ in range(10):
            watch(stack, ana, seat.id)
        assert "your profile has 10 connections" in ana.get("/app/games").text
        assert (ben.get("/app/games").status_code, move(ana, seat).status_code) == (200, 200)
        watch(stack, ben, seat.id)
        watch(stack, ben, seat.id)
        with pytest.raises(ConnectionClosed, match="12 spectators"):
            watch(stack, ben, seat.id)
        organiser.configure({"connections": 11})
        assert ana.get("/app/games").status_code == 200
    assert (
        organiser.ask(
            "PUT", "/settings", {"name": "", "members_only": False, "limits": limits | {"connections": 0}}
        ).status_code
        == 422
    )


def test_a_full_server_still_takes_a_move(tmp_path, monkeypatch):
    async def scenario():
        app = create_app(Database(tmp_path / "games"), Site("127.0.0.1", 0))
        http = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")
        async with app.router.lifespan_context(app), http:
            made = (await http.post("/api/games", json={"rules": "pur", "opponent": "local"})).json()
            monkeypatch.setattr(gate, "ALL_CONNECTIONS", 0)
            path, own = f"/api/games/{made['id']}", bearer(made["token"])
            read = await http.get(path, headers=own)
            return read, await http.post(f"{path}/moves", json={"move": "d1-d2", "ply": 0}, headers=own)

    assert [answer.status_code for answer in asyncio.run(scenario())] == [503, 200]
