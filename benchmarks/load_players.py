"""The clients of benchmarks.load. They share a machine with the server, so they are kept light."""

import asyncio
import json
import random
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

PLAYERS = ("light", "dark")
GAMES = ("nubiah", "pur", "contra")
PACE_SECONDS = 2.0
SET_UP_SECONDS = 10.0  # over which the games begin
REVIEWED_PLIES = 60
Json = dict[str, Any]


@dataclass
class Run:
    """How the players talk to one server, and what they have seen."""

    port: int
    changes: bool  # whether a socket asks for only what has changed
    app_route: bool  # whether moves go by the app's own route
    member_ids: list[str] = field(default_factory=list)  # two for each game, if the players have profiles
    delays: list[tuple[float, float]] = field(default_factory=list)  # when a move arrived, and how late
    begun: set[int] = field(default_factory=set)  # the pairs of friends who have a game
    pushed_bytes: int = 0
    tally: Counter[str] = field(default_factory=Counter)


class Client:
    """One kept connection. A full HTTP library would take more of the machine than the server does."""

    def __init__(self, run: Run, name: str, cookie: bool = False) -> None:
        self._run = run
        # The name is given as a proxy would give an address, so that each has a client's own limits.
        self._headers = {"X-Forwarded-For": name} | ({"Cookie": f"pearwood={name:-<43}"} if cookie else {})
        self._header_lines = "".join(f"{header}: {value}\r\n" for header, value in self._headers.items())
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: Json, token: str = "", method: str = "POST") -> Json:
        reader, head = await self._send(f"{method} {path}", body, token)
        if head.startswith(b"HTTP/1.1 204"):
            return {}
        answer: Json = from_json(await reader.readexactly(int(head.split(b"content-length:")[1].split()[0])))
        if not head.startswith(b"HTTP/1.1 20"):
            raise SystemExit(f"{path} was refused: {answer}")
        return answer

    async def last_line(self, path: str, body: Json) -> Json:
        """Of an answer that is streamed, with a line of JSON in each chunk."""
        reader, head = await self._send(f"POST {path}", body, "")
        if not head.startswith(b"HTTP/1.1 200"):
            raise SystemExit(f"{path} was refused: {head.decode()}")
        line: Json = {}
        while size := int(await reader.readline(), 16):
            line = from_json(await reader.readexactly(size + 2))
        await reader.readline()
        return line

    async def watch(self, game: str, token: str) -> ClientConnection:
        hello = {"token": token} | ({"changes": True} if self._run.changes else {})
        return await self.socket(f"/app/games/{game}/socket", hello)

    async def socket(self, path: str, hello: Json) -> ClientConnection:
        address = f"ws://127.0.0.1:{self._run.port}{path}"
        socket = await connect(
            address, additional_headers=self._headers, proxy=None, ping_interval=None, open_timeout=None
        )
        await socket.send(json.dumps(hello))
        return socket

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None

    async def _send(self, request: str, body: Json, token: str) -> tuple[asyncio.StreamReader, bytes]:
        if self._streams and self._streams[0].at_eof():  # it stood idle for too long
            self.close()
        self._streams = reader, writer = self._streams or await asyncio.open_connection(
            "127.0.0.1", self._run.port
        )
        text = json.dumps(body)
        writer.write(
            f"{request} HTTP/1.1\r\nHost: 127.0.0.1\r\n{self._header_lines}"
            f"Authorization: Bearer {token or 'none'}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        return reader, await reader.readuntil(b"\r\n\r\n")


async def state_after(run: Run, socket: ClientConnection, plies: int) -> Json:
    """What the first message to reach `plies` says."""
    while True:
        text = await socket.recv(decode=False)
        run.pushed_bytes += len(text)
        state: Json = from_json(text)
        # A message about presence has no legal moves, and the first release sent no count of plies.
        if "legal" in state and state.setdefault("plies", len(state.get("moves", ()))) >= plies:
            return state


async def enrol(run: Run, pairs: int) -> None:
    for number in range(2 * pairs):
        client = Client(run, f"member{number}", cookie=True)
        made = await client.post("/app/club/profiles", {"name": f"Member {number}"})
        run.member_ids.append(made["me"]["id"])
        client.close()


async def attend_club(client: Client) -> None:
    async for _ in await client.socket("/app/club/socket", {"follow": False}):
        pass


async def begin_game(run: Run, number: int, clients: dict[str, Client]) -> tuple[str, dict[str, str]]:
    """Its id, and each side's token. Members play by a challenge, and guests by a link."""
    terms = {"rules": GAMES[number % len(GAMES)], "side": "light", "clock": {"seconds": 3600, "increment": 2}}
    light, dark = clients.values()
    if run.member_ids:
        id = (await light.post("/api/challenges", terms | {"to": run.member_ids[2 * number + 1]}))["id"]
        joined = await dark.post(f"/api/challenges/{id}/accept", {})
        made = await light.post(f"/app/games/{id}/seat", {}, method="GET")
    else:
        id = (made := await light.post("/api/games", terms))["id"]
        joined = await dark.post(f"/api/games/{id}/join", {})
    return id, {"light": made["token"], "dark": joined["token"]}


async def friends(run: Run, number: int) -> None:
    """Random games, one after another, with a move every PACE_SECONDS."""
    chance = random.Random(number)
    due = time.monotonic() + chance.uniform(0, SET_UP_SECONDS)
    await asyncio.sleep(due - time.monotonic())
    if run.member_ids:
        clients = {
            side: Client(run, f"member{2 * number + n}", cookie=True) for n, side in enumerate(PLAYERS)
        }
        await asyncio.gather(play_on(run, number, clients, chance, due), *map(attend_club, clients.values()))
    else:
        await play_on(run, number, dict.fromkeys(PLAYERS, Client(run, f"pair{number}")), chance, due)


async def play_on(
    run: Run, number: int, clients: dict[str, Client], chance: random.Random, due: float
) -> None:
    while True:
        id, tokens = await begin_game(run, number, clients)
        path = f"/{'app' if run.app_route else 'api'}/games/{id}/moves"
        sockets = {player: await clients[player].watch(id, token) for player, token in tokens.items()}
        turns = {
            player: _turn(await state_after(run, socket, 0), chance) for player, socket in sockets.items()
        }
        run.begun.add(number)
        while body := turns["light"] or turns["dark"]:
            due += PACE_SECONDS
            await asyncio.sleep(due - time.monotonic())
            mover, opponent = ("light", "dark") if turns["light"] else ("dark", "light")
            await clients[mover].post(path, body, tokens[mover])
            answered = await state_after(run, sockets[opponent], body["ply"] + 1)
            run.delays.append((now := time.monotonic(), now - due))
            turns[opponent] = _turn(answered, chance)
            del answered  # or every game would hold its previews
            turns[mover] = _turn(await state_after(run, sockets[mover], body["ply"] + 1), chance)
        run.tally["games finished"] += 1
        for socket in sockets.values():
            await socket.close()


async def against_level_8(run: Run, number: int) -> None:
    """Answers the computer at once, so that it never rests."""
    client, chance = Client(run, f"solo{number}"), random.Random(1)
    while True:
        made = await client.post("/api/games", {"rules": "pur", "opponent": "level8"})
        async with await client.watch(made["id"], made["token"]) as socket:
            while not (state := await state_after(run, socket, 0)).get("outcome"):
                if body := _turn(state, chance):
                    await client.post(f"/api/games/{made['id']}/moves", body, made["token"])
                    run.tally["moves of level 8"] += body["ply"] > 0


async def reviews(run: Run, number: int) -> None:
    """Has one random game after another reviewed, each as a new client, whose thinking time is unspent."""
    chance = random.Random(number)
    for turn in count():
        client = Client(run, f"student{number}-{turn}")
        made = await client.post("/api/games", {"rules": GAMES[number % len(GAMES)], "opponent": "local"})
        async with await client.watch(made["id"], made["token"]) as socket:
            while (body := _turn(await state_after(run, socket, 0), chance)) and body["ply"] < REVIEWED_PLIES:
                await client.post(f"/api/games/{made['id']}/moves", body, made["token"])
        run.tally["reviews begun"] += 1
        if "review" not in (last := await client.last_line("/app/study/review", {"game": made["id"]})):
            raise SystemExit(f"a review failed: {last}")
        run.tally["reviews finished"] += 1
        client.close()


def _turn(state: Json, chance: random.Random) -> Json | None:
    """A random move, as a body for either route, if it is this seat's turn."""
    if not state["legal"]:
        return None
    move = chance.choice(state["legal"])["move"]
    return {"move": move, "ply": state["plies"], "line_version": state.get("line_version")}
