"""What a long game costs beside a short one, on a server of its own: python -m benchmarks.long_games

It uses only the routes, so it can be pointed at another version of Pearwood with PYTHONPATH.
"""

import asyncio
import json
import tempfile
import time
from collections.abc import Awaitable
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from statistics import median
from typing import Annotated, Any

import httpx
import psutil
import typer
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.serving import serving

STEPS = ["d2-e2", "d6-e6", "e2-d2", "e6-d6"]
ROUNDS = 80
SPECTATORS = 100
READERS = 24
Figures = dict[str, str]


def shuffle(plies: int) -> list[str]:
    return ["d1-d2", "d7-d6", *STEPS * (plies // 4 + 1)][:plies]


def client_of(port: int) -> httpx.AsyncClient:
    cookie = {"Cookie": "pearwood=benchmark"}
    return httpx.AsyncClient(
        base_url=f"http://127.0.0.1:{port}", headers=cookie, timeout=300, trust_env=False
    )


async def add_game(client: httpx.AsyncClient, movetext: str) -> tuple[str, str]:
    answer = await client.post("/app/import", content=f'[Variant "pur,repeat=0,stall=0"]\n{movetext} *')
    (game,) = answer.raise_for_status().json()["ids"]
    return game, (await client.get(f"/app/games/{game}/seat")).json()["token"]


async def watch(port: int, game: str, token: str | None) -> ClientConnection:
    socket = await connect(
        f"ws://127.0.0.1:{port}/app/games/{game}/socket", proxy=None, max_size=None, max_queue=None
    )
    await socket.send(json.dumps({"token": token}))
    return socket


async def milliseconds(work: Awaitable[Any]) -> float:
    began = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - began)


async def play(port: int, game: str, token: str, plies: int, turn: asyncio.Lock) -> Figures:
    """Moves by each route, with the player's page open."""
    figures, moves = {}, shuffle(plies + ROUNDS + 1)
    headers = {"Authorization": f"Bearer {token}"}
    async with client_of(port) as client, await watch(port, game, token) as socket:
        pushed = await socket.recv()

        async def post(path: str, body: dict[str, Any]) -> None:
            nonlocal pushed
            (await client.post(path, json=body, headers=headers)).raise_for_status()
            pushed = await socket.recv()

        for name, prefix in (("the app's route", "app"), ("the public route", "api")):
            times = []
            with suppress(httpx.HTTPStatusError):  # a version that lacks the route
                for _ in range(ROUNDS):
                    line = json.loads(pushed).get("line_version")
                    body = {"move": moves[plies], "ply": plies, "line_version": line}
                    async with turn:
                        times.append(await milliseconds(post(f"/{prefix}/games/{game}/moves", body)))
                        await post(f"/app/games/{game}/undo", {"ply": plies + 1})
            figures[f"a move by {name}, and its push"] = f"{median(times):.1f} ms" if times else "none"
        figures["a push"] = f"{len(pushed) / 1000:.1f} kB"
        times = []
        for _ in range(ROUNDS // 4):
            async with turn:
                await post(f"/app/games/{game}/resign", {})
                times.append(await milliseconds(post(f"/app/games/{game}/undo", {"ply": plies})))
        figures["undoing a resignation"] = f"{median(times):.1f} ms"
    return figures


async def arrive(port: int, game: str, turn: asyncio.Lock) -> Figures:
    """Spectators one after another, each of whom is seen by all before the next comes."""
    sockets, sent, times = [], 0, []
    async with AsyncExitStack() as stack:
        for _ in range(SPECTATORS):
            async with turn:
                began = time.perf_counter()
                sockets.append(await stack.enter_async_context(await watch(port, game, None)))
                for socket in sockets:
                    sent += len(await socket.recv())
                times.append(1000 * (time.perf_counter() - began))
        async with turn:
            await stack.aclose()
    return {
        f"an arrival, among up to {SPECTATORS} spectators": f"{median(times):.1f} ms",
        "sent to them in all": f"{sent / 1e6:.1f} MB",
    }


async def read_cold(port: int, game: str) -> Figures:
    """Simultaneous reads of a game that is not in memory, while another game is read again and again."""
    async with client_of(port) as client, client_of(port) as neighbour:
        other = (await neighbour.post("/api/games", json={"rules": "pur"})).json()["id"]
        reads = asyncio.gather(*(client.get(f"/api/games/{game}") for _ in range(READERS)))
        timed, waits = asyncio.create_task(milliseconds(reads)), []
        while not timed.done():
            waits.append(await milliseconds(neighbour.get(f"/api/games/{other}")))
    return {
        f"{READERS} first reads at once": f"{timed.result():.0f} ms",
        "the slowest read of another game meanwhile": f"{max(waits):.0f} ms",
    }


async def measure(*lengths: int) -> list[Figures]:
    """The games take turns, so that whatever else the machine does slows them alike."""
    turn = asyncio.Lock()
    with tempfile.TemporaryDirectory() as folder:
        with serving(Path(folder)) as (port, _):
            async with client_of(port) as client:
                games = [(*await add_game(client, " ".join(shuffle(plies))), plies) for plies in lengths]
            played = await asyncio.gather(*(play(port, *game, turn) for game in games))
            arrived = await asyncio.gather(*(arrive(port, game[0], turn) for game in games))
        with serving(Path(folder)) as (port, _):
            read = [await read_cold(port, game[0]) for game in games]
    return [one | two | three for one, two, three in zip(played, arrived, read, strict=True)]


async def memory_for_comments() -> float:
    """The growth of the server in MB, over twenty imports of 1 MB of short comments, each of them opened."""
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as (port, process):
        async with client_of(port) as client:
            await client.get("/health")
            before = psutil.Process(process).memory_info().rss
            for _ in range(20):
                game, _ = await add_game(client, "{ab}" * 249_000)
                await client.get(f"/api/games/{game}")
            return float(psutil.Process(process).memory_info().rss - before) / 1e6


def main(plies: Annotated[int, typer.Option(min=20, max=99_000)] = 20_000) -> None:
    short, long = asyncio.run(measure(20, plies))
    print(f"| | at ply 20 | at ply {plies:,} |\n| --- | --- | --- |")
    for name in short:
        print(f"| {name} | {short[name]} | {long[name]} |")
    print(f"Twenty imports of comments grow the server by {asyncio.run(memory_for_comments()):.0f} MB.")


if __name__ == "__main__":
    typer.run(main)
