"""Many games between friends at once, on a server of its own on loopback: python -m benchmarks.load

Both players of every game hold a WebSocket, and every game has a clock. A move's delay runs from when it
was due to be sent until its opponent's socket has delivered it, so a slow generator counts against us.
Its processor time is all that the server's threads use, in user and system mode, divided by the moves.
"""

import asyncio
import gc
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import mean
from typing import Annotated

import psutil
import typer

from benchmarks.load_players import (
    GAMES,
    PACE_SECONDS,
    Run,
    against_level_8,
    enrol,
    friends,
    reviews,
)
from benchmarks.serving import percentile, serving
from pearwood import Game
from pearwood.service.hosted_game import HostedGame, new_id
from pearwood.service.saving import save_game
from pearwood.web.server import DATABASE_FILE, allow_many_connections
from pearwood.web.storage.database import Database
from pearwood.web.storage.sqlite import apply_changes

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop


@dataclass(frozen=True)
class Load:
    games: int
    seconds: float
    finished: int
    thinking: int
    reviews: int
    changes: bool
    app_route: bool
    members: bool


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


def processor_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)


async def measure(port: int, server: psutil.Process, load: Load) -> float:
    """Prints the figures, and gives a move's processor time in milliseconds."""
    run = Run(port, load.changes, load.app_route)
    if load.members:
        await enrol(run, load.games)
    everyone = asyncio.gather(
        *(friends(run, number) for number in range(load.games)),
        *(against_level_8(run, number) for number in range(load.thinking)),
        *(reviews(run, number) for number in range(load.reviews)),
    )
    while len(run.begun) < load.games and not everyone.done():
        await asyncio.sleep(0.5)
    await asyncio.sleep(PACE_SECONDS)
    began, memory, run.pushed_bytes = time.monotonic(), 0, 0
    used, own = -processor_seconds(server), -time.process_time()
    while time.monotonic() < began + load.seconds and not everyone.done():
        memory = max(memory, memory_of(server))
        await asyncio.sleep(0.5)
    used, own = used + processor_seconds(server), own + time.process_time()
    seconds = time.monotonic() - began
    delays = [1000 * delay for arrived, delay in run.delays if arrived >= began]
    everyone.cancel()
    with suppress(asyncio.CancelledError):
        await everyone
    cost = 1000 * used / len(delays)
    print(
        f"{len(delays):,} moves of {load.games * seconds / PACE_SECONDS:,.0f} due in {seconds:.0f} s; "
        f"median {percentile(delays, 0.5):.1f} ms, 99% within {percentile(delays, 0.99):.1f} ms, "
        f"slowest {max(delays):.0f} ms; a move takes {cost:.3f} ms of processor time "
        f"and pushes {run.pushed_bytes / len(delays) / 1000:.1f} kB; "
        f"server {memory / 1e6:.0f} MB, {used / seconds:.0%} of a core; players {own / seconds:.0%}",
        *(f"{number} {what}" for what, number in run.tally.items()),
        sep="; ",
        flush=True,
    )
    return cost


def serve_and_measure(program: Path | None, load: Load) -> float:
    with tempfile.TemporaryDirectory() as folder:
        if program is None:
            store_finished_games(Path(folder), load.finished)
        elif load.finished:
            store_finished_games_with(program, Path(folder), load.finished)
        with serving(Path(folder), program) as (port, process):
            cost: float = run_loop(measure(port, psutil.Process(process), load))
            gc.collect()  # closes the players' connections
            return cost


def compare(program: Path | None, other: Path, load: Load, rounds: int) -> None:
    """The programs take turns, so that a machine whose speed drifts favours neither."""
    plain = replace(load, changes=False, app_route=False, members=False)  # as every release takes it
    entrants = {
        "the other": (other, plain),
        "this, whole states": (program, replace(load, changes=False)),
        "this, changes": (program, replace(load, changes=True)),
    }
    costs: dict[str, list[float]] = {name: [] for name in entrants}
    for _ in range(rounds):
        for name, entrant in entrants.items():
            print(f"{name}: ", end="")
            costs[name].append(serve_and_measure(*entrant))
    others = costs.pop("the other")
    for name, own in costs.items():
        each = ", ".join(f"{ours / theirs:.3f}" for ours, theirs in zip(own, others, strict=True))
        print(
            f"{name}: {mean(own):.3f} ms a move against {mean(others):.3f} ms, "
            f"a ratio of {mean(own) / mean(others):.3f} (by round: {each})"
        )


def main(
    games: Annotated[int, typer.Option(min=1, max=3000, help="Games at once.")] = 500,
    seconds: Annotated[float, typer.Option(min=2, max=600)] = 30,
    finished: Annotated[int, typer.Option(help="Finished games in the database.")] = 0,
    thinking: Annotated[int, typer.Option(help="More games, against level 8.")] = 0,
    reviews: Annotated[int, typer.Option(help="Reviews to keep running.")] = 0,
    changes: Annotated[
        bool, typer.Option("--changes/--whole-states", help="What the sockets ask to be sent.")
    ] = True,
    app_route: Annotated[bool, typer.Option("--app-route/--public-route", help="For the moves.")] = False,
    members: Annotated[bool, typer.Option(help="The players have profiles, and the club's socket.")] = False,
    program: Annotated[
        Path | None,
        typer.Option(exists=True, help="Another checkout's .venv/bin/pearwood, to serve instead."),
    ] = None,
    against: Annotated[
        Path | None,
        typer.Option(exists=True, help="Another checkout's .venv/bin/pearwood, to serve by turns."),
    ] = None,
    rounds: Annotated[int, typer.Option(min=1, help="Turns that each has, with --against.")] = 3,
) -> None:
    load = Load(games, seconds, finished, thinking, reviews, changes, app_route, members)
    if against:
        compare(program, against, load, rounds)
    else:
        serve_and_measure(program, load)


if __name__ == "__main__":
    allow_many_connections()
    gc.disable()  # the generator's own pauses would be counted as the server's
    typer.run(main)
