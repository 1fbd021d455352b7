"""Who may call what, in an open club and in one for members only."""

import re
import secrets
import sqlite3
from contextlib import closing
from functools import cached_property

import pytest
from websockets.exceptions import ConnectionClosed

from pearwood.web.app import create_app
from pearwood.web.page import STATIC
from pearwood.web.site import Site
from pearwood.web.storage.database import Database

from ..server import PATIENCE, Server, bearer
from . import access_table as table
from .people import Browser, Member, Organiser, body_of


class Scene:
    """One caller, and the things that a path names, each made when it is first needed.

    The club is open while guests get their seats.
    """

    kind, ply = "draw", 0

    def __init__(self, organiser, role):
        self.server, self.organiser, self.role = organiser.server, organiser, role
        self.caller = self.new_member() if role in table.MEMBERS else Browser(self.server)
        self.own_id = getattr(self.caller, "id", "nobody")
        self.holder = self.caller if role in (table.PLAYER, table.GUEST_PLAYER) else Browser(self.server)
        if role == table.ORGANISER:  # the command takes too long to run for each route
            self.server.alter("UPDATE members SET organiser = 1 WHERE id = ?", self.caller.id)
            self.server.alter("UPDATE club_revision SET revision = revision + 1")
        if role == table.STRANGER:
            self.caller.headers = {"X-Forwarded-For": secrets.token_hex()}

    def new_member(self):
        return Member(self.server, secrets.token_hex(8))

    def alone(self):
        self.own = self.holder.create(opponent="local")
        return self.own

    @cached_property
    def own(self):
        seat = self.holder.create()
        self._joined = seat.join()
        return seat

    @property
    def opponent(self):
        return self.own and self._joined

    @property
    def id(self):
        return self.own.id

    @cached_property
    def code(self):
        return body_of(self.organiser.ask("POST", "/invitation"))["code"]

    @property
    def finished(self):
        self.opponent.post("resign")
        return self.id

    @cached_property
    def member(self):
        return self.new_member().id

    @property
    def game(self):
        light = self.caller if self.role == table.PLAYER else self.new_member()
        return self.organiser.pair(light, self.new_member())[0].id

    @property
    def challenge(self):
        recipient = self.caller if self.role == table.PLAYER else self.new_member()
        return body_of(self.new_member().challenge(recipient), 201)["id"]

    @cached_property
    def tournament(self):
        return self.organiser.hold([self.new_member() for _ in range(2)], system="swiss")

    def token(self, path):
        if "{id}" not in path or self.role == table.STRANGER:
            return None
        return self.own.token if self.holder is self.caller else self.caller.create().token


def status_of(scene, route, closed):
    """A refusal must also have changed nothing."""
    method, path = route.split()
    scene.organiser.configure(members_only=False)
    options = table.TABLE[route][1](scene)
    token = options.pop("token", None) or scene.token(path)
    path = re.sub("{(.*?)}", lambda name: str(options.pop(name[1], None) or getattr(scene, name[1])), path)
    scene.organiser.configure(members_only=closed)
    with closing(sqlite3.connect(scene.server.database)) as database:
        before = database.execute("PRAGMA data_version").fetchone()
        if method == "SOCKET":
            status = socket_status(scene.caller, path, token)
        else:
            headers = scene.caller.headers | bearer(token)
            with scene.server.http.stream(method, path, headers=headers, **options) as answer:
                status = answer.status_code
        assert status < 400 or database.execute("PRAGMA data_version").fetchone() == before
    scene.organiser.configure(members_only=False)
    return status


def socket_status(browser, path, token):
    try:
        with browser.socket(path, {"token": token}) as socket:
            socket.recv(PATIENCE)
    except ConnectionClosed as closed:
        return closed.rcvd.code - 4000
    return 200


@pytest.fixture(scope="session")
def chair(tmp_path_factory):
    """An organiser whose club may be closed and opened."""
    with closing(Server(tmp_path_factory.mktemp("access") / "data")) as server:
        organiser = Organiser(server)
        organiser.configure({"games": 100_000})
        yield organiser


def test_the_table_has_every_route(tmp_path):
    app = create_app(Database(tmp_path / "games"), Site("127.0.0.1", 0))
    routes = {f"{method.upper()} {path}" for path, own in app.openapi()["paths"].items() for method in own}
    source = "".join(path.read_text("utf-8") for path in STATIC.parent.rglob("*.py"))
    assert routes <= set(table.TABLE)
    assert source.count(".websocket(") == sum(route.startswith("SOCKET") for route in table.TABLE)


@pytest.mark.slow
@pytest.mark.parametrize("route", table.TABLE)
@pytest.mark.parametrize("closed", [False, True], ids=["open", "members only"])
def test_a_route_serves_those_in_the_table_and_refuses_the_rest(chair, route, closed):
    statuses = {role: status_of(Scene(chair, role), route, closed) for role in sorted(table.ALL)}
    served = {role for role, status in statuses.items() if status < 300}
    assert served == table.TABLE[route][0][closed], statuses
    for role in table.ALL - served:
        lacks_a_cookie = role == table.STRANGER and statuses[role] == 428
        assert statuses[role] in (401, 403) or lacks_a_cookie, statuses


def test_a_closed_club_tells_a_stranger_nothing_by_any_route(own_server):
    organiser = Organiser(own_server)
    seat = organiser.create()
    organiser.close_the_club()
    stranger = Browser(own_server)
    for route, (allowed, _) in table.TABLE.items():
        method, path = route.split()
        for id in (seat.id, "none") if table.SPECTATOR not in allowed[1] else ():
            path = re.sub("{.*?}", id, route.split()[1])
            status = (
                socket_status(stranger, path, "wrong")
                if method == "SOCKET"
                else stranger.send(method, path).status_code
            )
            assert status == 401, route
    assert "Organiser" not in stranger.get("/app/catalogue").text


def test_joining_a_closed_club_takes_its_latest_code(own_server):
    organiser = Organiser(own_server)
    organiser.configure(members_only=True)
    assert Browser(own_server).sign_up("Ana", code="").status_code == 403
    old, code = organiser.close_the_club(), organiser.close_the_club()
    for wrong in (None, old):
        assert Browser(own_server).sign_up("Organiser", code=wrong).status_code == 403  # and not "taken"
    assert own_server.http.post("/api/bots", json={"name": "Robo", "code": old}).status_code == 403
    ana = Member(own_server, "Ana", code.lower())
    own_server.restart()
    assert (ana.get("/app/club").status_code, Browser(own_server).get("/app/club").status_code) == (200, 401)


@pytest.mark.parametrize("how", ["the club closes", "the member is removed"])
def test_open_sockets_and_streams_end_with_the_right_to_them(own_server, how):
    organiser, ana = Organiser(own_server), Member(own_server, "Ana")
    light, dark = own_server.pair()
    watcher = Browser(own_server) if how == "the club closes" else ana
    if watcher is ana:
        organiser.close_the_club()
    with (
        watcher.socket(f"/app/games/{light.id}/socket", {"token": None}) as socket,
        watcher.here() as news,
        own_server.http.stream("GET", f"/api/games/{light.id}/stream", headers=watcher.headers) as stream,
        dark.watch() as state,
    ):
        lines = stream.iter_lines()
        assert socket.recv(PATIENCE) and news() and next(lines) and state()
        if watcher is ana:
            body_of(organiser.ask("DELETE", f"/members/{ana.id}"), 204)
        else:
            organiser.close_the_club()
        assert not any(lines)
        with pytest.raises(ConnectionClosed, match="4401"):
            news(lambda news: False)
        with pytest.raises(ConnectionClosed, match="4401"):
            while True:
                socket.recv(PATIENCE)
        assert light.move("d1-d2", 0).status_code == 200
        assert state(lambda state: state["plies"] == 1)["legal"]
