"""A real `pearwood serve` on loopback, and a plain client for it."""

import json
import os
import re
import secrets
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx
from websockets.sync.client import connect

import pearwood

PATIENCE = 30  # seconds, for a loaded machine


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
    return found


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


class Server:
    def __init__(self, folder, *options, catalogues=""):
        self.environment = os.environ | {"PEARWOOD_CATALOGUES": str(catalogues)}
        self.folder = folder
        self.database = folder / "games.sqlite3"
        self.options = options
        self.log = folder.with_suffix(".log")
        self.port = 0
        self.start()
        no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))  # tests share it, as a program
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, cookies=no_cookies)

    def start(self):
        """On the port it had before, if it has run before."""
        arguments = ["serve", "--port", str(self.port), "--data", self.folder, *self.options]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "pearwood", *arguments],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env=self.environment,
            )
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert found, self.log.read_text()
        self.url, self.port = found[0], int(found[1])

    def href(self, address):
        """The URL of one of the app's pages."""
        return self.url + address

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def restart(self):
        self.kill()
        self.start()

    def close(self):
        self.http.close()
        if self.process.returncode is None:
            self.kill()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()

    def stored(self, game):
        """A game's row, read without the server's knowing."""
        with closing(sqlite3.connect(self.database)) as database:
            database.row_factory = sqlite3.Row
            return database.execute("SELECT * FROM games WHERE id = ?", [game]).fetchone()

    def logged(self):
        """The log's lines, without the notice that an interpreted core gives at each start."""
        return [line for line in self.log.read_text().splitlines() if "runs interpreted" not in line]

    def alter(self, statement, *values):
        """Changes the database without the server's knowing."""
        with closing(sqlite3.connect(self.database)) as database, database:
            database.execute(statement, values)

    def create(self, rules="pur", opponent="local", **fields):
        answer = self.http.post("/api/games", json={"rules": rules, "opponent": opponent, **fields})
        assert answer.status_code == 201, answer.text
        return Seat(self, **answer.json())

    def pair(self, rules="pur", **fields):
        """Light's and dark's seats in a game between friends."""
        light = self.create(rules, "friend", **fields)
        return light, light.join()


class Device:
    """A browser as the server sees it: requests with a key in a cookie."""

    def __init__(self, server, key=None):
        self.server = server
        self.headers = {"Cookie": f"pearwood={key or secrets.token_urlsafe()}", "X-Seat-In-Cookie": "yes"}

    def get(self, path, **options):
        return self.server.http.get(path, headers=self.headers, **options)

    def post(self, path, token=None, **options):
        return self.server.http.post(path, headers=self.headers | bearer(token), **options)

    def create(self, rules="pur", opponent="friend", **fields):
        answer = self.post("/api/games", json={"rules": rules, "opponent": opponent, **fields})
        return Seat(self.server, **answer.json())

    def join(self, seat):
        return seat.join(headers=self.headers)

    def import_records(self, text):
        answer = self.post("/app/import", content=text.encode())
        assert answer.status_code == 201, answer.text
        return [self.seat(game) for game in answer.json()["ids"]]

    def seat(self, game):
        return Seat(self.server, game, self.get(f"/app/games/{game}/seat").json()["token"])

    def games(self, **query):
        answer = self.get("/app/games", params=query)
        assert answer.status_code == 200, answer.text
        return answer.json()["games"]


class Seat:
    def __init__(self, server, id, token, seat=None):
        self.server, self.id, self.token, self.seat = server, id, token, seat

    def join(self, **options):
        answer = self.server.http.post(f"/api/games/{self.id}/join", **options)
        assert answer.status_code == 200, answer.text
        return Seat(self.server, self.id, answer.json()["token"])

    def read(self):
        answer = self.server.http.get(f"/api/games/{self.id}")
        assert answer.status_code == 200, answer.text
        return answer.json()

    def as_case(self):
        """The fields that a conformance game has."""
        standing = self.read()
        return {name: standing[name] for name in ("rules", "moves", "position", "result", "reason")}

    @property
    def moves(self):
        return self.read()["moves"]

    @property
    def ending(self):
        standing = self.read()
        return standing["result"], standing["reason"]

    def game(self):
        """The library's view of the stored position."""
        standing = self.read()
        return pearwood.Game(standing["rules"], standing["position"])

    def move(self, move, ply):
        body = {"move": move, "ply": ply}
        return self.server.http.post(f"/api/games/{self.id}/moves", json=body, headers=bearer(self.token))

    def play(self, *moves):
        for move in moves:
            answer = self.move(move, len(self.moves))
            assert answer.status_code == 200, answer.text

    def post(self, route, **body):
        return self.server.http.post(f"/app/games/{self.id}/{route}", json=body, headers=bearer(self.token))

    def offer(self, kind):
        return self.post(f"offers/{kind}", ply=len(self.moves))

    def dismiss(self, kind):
        return self.server.http.delete(f"/app/games/{self.id}/offers/{kind}", headers=bearer(self.token))

    def record(self):
        return self.server.http.get(f"/app/games/{self.id}/record").text

    def handover_code(self):
        return self.post("handover").json()["link"].split("#seat=")[1]

    def delete(self):
        return self.server.http.delete(f"/app/games/{self.id}", headers=bearer(self.token))

    @contextmanager
    def socket(self, **options):
        address = f"ws://127.0.0.1:{self.server.port}/app/games/{self.id}/socket"
        with connect(address, proxy=None, open_timeout=PATIENCE, **options) as socket:
            socket.send(json.dumps({"token": self.token}))
            yield socket

    @contextmanager
    def watch(self, **options):
        """Gives a function that returns the first pushed state to meet a condition."""
        with self.socket(**options) as socket:
            latest = {}

            def state(condition=lambda state: True):
                while True:
                    latest.update(json.loads(socket.recv(PATIENCE)))  # news of presence is not a whole state
                    if condition(latest):
                        return dict(latest)

            yield state

    def state(self):
        with self.watch() as state:
            return state()
