"""Many games between friends at once, on a server of its own on loopback: python -m benchmarks.load

Both players of every game hold a WebSocket, and every game has a clock. A move's delay runs from when it
was due to be sent until its opponent's socket has delivered it, so a slow generator counts against us.
"""

import asyncio
import gc
import json
import random
import sqlite3
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import psutil
import typer
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.serving import percentile, serving
from pearwood import Game
from pearwood.service.hosted_game import HostedGame, new_id
from pearwood.service.saving import save_game
from pearwood.web.server import DATABASE_FILE, allow_many_connections
from pearwood.web.storage.database import Database
from pearwood.web.storage.sqlite import apply_changes

GAMES = ("nubiah", "pur", "contra")
PACE_SECONDS = 2.0
SET_UP_SECONDS = 10.0  # over which the games begin
Json = dict[str, Any]


class Client:
    """One kept connection. A full HTTP library would take more of the machine than the server does."""

    def __init__(self, port: int, name: str) -> None:
        self._port = port
        self._name = name  # as a proxy would give it, so that each has a client's own limits
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: Json, token: str = "") -> Json:
        self._streams = reader, writer = self._streams or await asyncio.open_connection(
            "127.0.0.1", self._port
        )
        text = json.dumps(body)
        writer.write(
            f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nX-Forwarded-For: {self._name}\r\n"
            f"Authorization: Bearer {token or 'none'}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer: Json = json.loads(await reader.readexactly(int(head.split(b"content-length:")[1].split()[0])))
        if not head.startswith(b"HTTP/1.1 20"):
            raise SystemExit(f"{path} was refused: {answer}")
        return answer

    async def watch(self, game: str, token: str) -> ClientConnection:
        address = f"ws://127.0.0.1:{self._port}/app/games/{game}/socket"
        headers = {"X-Forwarded-For": self._name}
        socket = await connect(address, additional_headers=headers, proxy=None, ping_interval=None)
        await socket.send(json.dumps({"token": token}))
        return socket


async def state_after(socket: ClientConnection, plies: int) -> Json:
    while True:
        state: Json = json.loads(await socket.recv())
        # A message about presence has no moves, and the first release sent them all, with no count.
        if "moves" in state and state.setdefault("plies", len(state["moves"])) >= plies:
            return state


async def friends(
    client: Client, number: int, delays: list[tuple[float, float]], tally: Counter[str]
) -> None:
    """Random games, one after another, with a move every PACE_SECONDS."""
    chance = random.Random(number)
    due = time.monotonic() + chance.uniform(0, SET_UP_SECONDS)
    await asyncio.sleep(due - time.monotonic())
    while True:
        terms = {"rules": GAMES[number % len(GAMES)], "clock": {"seconds": 3600, "increment": 2}}
        made = await client.post("/api/games", terms)
        path = f"/api/games/{made['id']}"
        tokens = {"light": made["token"], "dark": (await client.post(f"{path}/join", {}))["token"]}
        sockets = {player: await client.watch(made["id"], token) for player, token in tokens.items()}
        states = {player: await state_after(socket, 0) for player, socket in sockets.items()}
        while not states["light"]["outcome"]:
            due += PACE_SECONDS
            await asyncio.sleep(due - time.monotonic())
            mover, opponent = ("light", "dark") if states["light"]["legal"] else ("dark", "light")
            ply = states[mover]["plies"]
            body = {"move": chance.choice(states[mover]["legal"])["move"], "ply": ply}
            await client.post(f"{path}/moves", body, tokens[mover])
            states[opponent] = await state_after(sockets[opponent], ply + 1)
            delays.append((due, time.monotonic() - due))
            states[mover] = await state_after(sockets[mover], ply + 1)
        tally["games finished"] += 1
        for socket in sockets.values():
            await socket.close()


async def against_level_8(client: Client, tally: Counter[str]) -> None:
    """Answers the computer at once, so that it never rests."""
    chance = random.Random(1)
    while True:
        made = await client.post("/api/games", {"rules": "pur", "opponent": "level8"})
        async with await client.watch(made["id"], made["token"]) as socket:
            while not (state := await state_after(socket, 0))["outcome"]:
                if state["legal"]:
                    body = {"move": chance.choice(state["legal"])["move"], "ply": state["plies"]}
                    await client.post(f"/api/games/{made['id']}/moves", body, made["token"])
                    tally["moves of level 8"] += body["ply"] > 0


def store_finished_games(folder: Path, count: int) -> None:
    chance, samples = random.Random(1), []
    for rules in GAMES * 10:
        sample = HostedGame.begin(Game(rules), "friend", "light", time.time())
        sample.join()
        while not sample.history.outcome:
            sample.history = sample.history.played(chance.choice(sample.history.trial().legal_moves()))
        samples.append(sample)
    asyncio.run(Database(folder / DATABASE_FILE).close())
    with closing(sqlite3.connect(folder / DATABASE_FILE)) as database, database:
        for _ in range(count):
            copy = replace(chance.choice(samples), id=(game := new_id()))
            apply_changes(database, (save_game(copy, time.time()),))
            seats = [(chance.randbytes(32), game, seat, chance.randbytes(32)) for seat in ("light", "dark")]
            database.executemany("INSERT INTO tokens VALUES (?, ?, ?, ?)", seats)


def store_finished_games_with(program: Path, folder: Path, count: int) -> None:
    """In the format of another checkout, by its own copy of this file. `program` is in its .venv."""
    script = f"from benchmarks.load import *; store_finished_games(Path({str(folder)!r}), {count})"
    scripts = program.absolute().parent
    subprocess.run([scripts / "python", "-E", "-c", script], cwd=scripts.parents[1], check=True)


def memory_of(server: psutil.Process) -> int:
    total: int = server.memory_info().rss
    for worker in server.children():
        with suppress(psutil.NoSuchProcess):
            total += worker.memory_info().rss
    return total


async def measure(port: int, server: psutil.Process, games: int, thinking: int, seconds: float) -> None:
    delays: list[tuple[float, float]] = []
    tally: Counter[str] = Counter()
    work = [friends(Client(port, f"pair{number}"), number, delays, tally) for number in range(games)]
    work += [against_level_8(Client(port, f"solo{number}"), tally) for number in range(thinking)]
    everyone = asyncio.gather(*work)
    await asyncio.sleep(SET_UP_SECONDS + PACE_SECONDS)
    began, memory = time.monotonic(), 0
    server.cpu_percent()
    while time.monotonic() < began + seconds and not everyone.done():
        memory = max(memory, memory_of(server))
        await asyncio.sleep(0.5)
    processor = server.cpu_percent()
    everyone.cancel()
    with suppress(asyncio.CancelledError):
        await everyone
    counted = [1000 * delay for due, delay in delays if due >= began]
    print(
        f"{len(counted):,} moves of {games * seconds / PACE_SECONDS:,.0f} due in {seconds:g} s; "
        f"median {percentile(counted, 0.5):.1f} ms, 99% within {percentile(counted, 0.99):.1f} ms, "
        f"slowest {max(counted):.0f} ms; "
        f"server {memory / 1e6:.0f} MB, {processor:.0f}% of a core; {dict(tally)}"
    )


def main(
    games: Annotated[int, typer.Option(min=1, max=2000, help="Games at once.")] = 500,
    seconds: Annotated[float, typer.Option(min=2, max=600)] = 30,
    finished: Annotated[int, typer.Option(help="Finished games in the database.")] = 0,
    thinking: Annotated[int, typer.Option(help="More games, against level 8.")] = 0,
    program: Annotated[
        Path | None,
        typer.Option(exists=True, help="Another checkout's .venv/bin/pearwood, to serve instead."),
    ] = None,
) -> None:
    with tempfile.TemporaryDirectory() as folder:
        if program is None:
            store_finished_games(Path(folder), finished)
        elif finished:
            store_finished_games_with(program, Path(folder), finished)
        with serving(Path(folder), program) as (port, process):
            asyncio.run(measure(port, psutil.Process(process), games, thinking, seconds))


if __name__ == "__main__":
    allow_many_connections()
    gc.disable()  # the generator's own pauses would be counted as the server's
    typer.run(main)
