"""Members and an organiser, as the server sees them."""

import json
import secrets
import subprocess
import sys
from contextlib import contextmanager

from websockets.sync.client import connect

from ..server import PATIENCE, Device, Seat, bearer, wait_until

ORGANISER = "/app/club/organiser"


def body_of(answer, status=200):
    assert answer.status_code == status, answer.text
    return answer.json() if answer.content else None


def appoint(server, *arguments):
    """Runs `pearwood organiser`."""
    command = [sys.executable, "-m", "pearwood", "organiser", *arguments, "--data", server.folder]
    return subprocess.run(command, capture_output=True, text=True, check=False)


class Browser(Device):
    """`address` is what a proxy would name, so that a test has limits of its own."""

    def __init__(self, server, key=None, address=None):
        super().__init__(server, key)
        self.headers["X-Forwarded-For"] = address or secrets.token_hex(8)

    def send(self, method, path, body=None, token=None):
        return self.server.http.request(method, path, json=body, headers=self.headers | bearer(token))

    def identity(self):
        return body_of(self.get("/app/club/me"))

    def sign_up(self, name, **fields):
        return self.post("/app/club/profiles", json={"name": name, **fields})

    def sign_in(self, code, **fields):
        return self.post("/app/club/sign-in", json={"code": code, **fields})

    def lobby(self):
        return body_of(self.get("/app/club"))

    def club_game(self, id):
        return body_of(self.get(f"/app/club/games/{id}"))

    def tournament(self, id):
        return body_of(self.get(f"/app/club/tournaments/{id}"))

    @contextmanager
    def socket(self, path, hello):
        address = f"ws://127.0.0.1:{self.server.port}{path}"
        options = {"proxy": None, "open_timeout": PATIENCE, "max_queue": None}
        with connect(address, additional_headers=self.headers, **options) as socket:
            socket.send(json.dumps(hello))
            yield socket

    @contextmanager
    def here(self, follow=False):
        """Holds the club's socket. Gives a function that returns the first news to meet a condition."""
        with self.socket("/app/club/socket", {"follow": follow}) as socket:

            def news(condition=lambda news: True):
                while not condition(latest := json.loads(socket.recv(PATIENCE))):
                    pass
                return latest

            yield news


class Member(Browser):
    def __init__(self, server, name, code=None, **options):
        super().__init__(server, **options)
        made = body_of(self.sign_up(name, code=code), 201)
        self.name, self.id, self.recovery_code = name, made["me"]["id"], made["recovery_code"]

    def news(self):
        return body_of(self.get("/api/me"))

    def ratings(self):
        return self.identity()["me"]["ratings"]

    def challenge(self, to=None, rules="pur", **fields):
        return self.post("/api/challenges", json={"rules": rules, "to": to and to.id, **fields})

    def accept(self, id):
        return self.post(f"/api/challenges/{id}/accept")

    def meet(self, other, **fields):
        """By a challenge: this member's seat and the other's."""
        id = body_of(self.challenge(other, **fields), 201)["id"]
        theirs = Seat(self.server, **body_of(other.accept(id)))
        own = self.seat(id)
        own.seat = "dark" if theirs.seat == "light" else "light"
        return own, theirs

    def enter(self, tournament):
        body_of(self.send("PUT", f"/app/club/tournaments/{tournament}/entry"), 204)

    def withdraw(self, tournament):
        body_of(self.send("DELETE", f"/app/club/tournaments/{tournament}/entry"), 204)


class Organiser(Member):
    def __init__(self, server, name="Organiser", **options):
        super().__init__(server, name, **options)
        assert appoint(server, name).returncode == 0
        wait_until(lambda: self.identity()["me"]["organiser"])

    def ask(self, method, path, body=None):
        """Of a route under /app/club/organiser."""
        return self.send(method, ORGANISER + path, body)

    def configure(self, limits=None, **changes):
        settings = body_of(self.ask("GET", "/settings"))
        settings |= changes | {"limits": settings["limits"] | (limits or {})}
        return body_of(self.ask("PUT", "/settings", settings))

    def close_the_club(self):
        """Gives the invitation code."""
        self.configure(members_only=True)
        return body_of(self.ask("POST", "/invitation"))["code"]

    def pair(self, light, dark, rules="pur", **fields):
        """Light's seat and dark's."""
        body = {"light": light.id, "dark": dark.id, "rules": rules, "request": secrets.token_hex(), **fields}
        id = body_of(self.ask("POST", "/games", body), 201)["id"]
        return light.seat(id), dark.seat(id)

    def decide(self, game, result, **fields):
        return self.ask("POST", f"/games/{game}/result", {"result": result, **fields})

    def hold(self, entrants=(), **fields):
        """A new tournament's id. Its rounds wait for `start_round` unless `pause_seconds` is given."""
        body = {"name": "Evening", "rules": "pur", "system": "round-robin", "pause_seconds": None}
        made = body_of(
            self.ask("POST", "/tournaments", body | {"request": secrets.token_hex(), **fields}), 201
        )
        for member in entrants:
            member.enter(made["id"])
        return made["id"]

    def start_round(self, tournament, number):
        """Its games."""
        paired = body_of(self.ask("POST", f"/tournaments/{tournament}/rounds", {"round": number}))
        return paired["boards"][number - 1]


def begin(*seats):
    """Both make a move, after which a game counts."""
    for _ in seats:
        standing = seats[0].read()
        assert any(seat.move(standing["legal_moves"][0], len(standing["moves"])).is_success for seat in seats)


def win(winner, loser):
    begin(winner, loser)
    assert loser.post("resign").status_code == 204
