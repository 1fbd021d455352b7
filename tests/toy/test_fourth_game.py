"""A game that Pearwood's source knows nothing of works throughout, once it has registered itself.

Each test runs in a process of its own, so that the other tests see only the real games.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import pearwood
from pearwood.engine.network import Shape, weight_count
from pearwood.engine.weights import Calibration, Weights, save_weights

ROOT = Path(__file__).parents[2]
COMMAND = "import trio\nfrom pearwood.cli import main\n\nif __name__ == '__main__':\n    main()\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The game, built as the core is, with a network of zeros."""
    folder = tmp_path_factory.mktemp("toy")
    shutil.copytree(Path(__file__).with_name("trio"), folder / "trio")
    (folder / "command.py").write_text(COMMAND)
    shape = Shape(inputs=2, width=128, move_inputs=1, move_rows=1)
    save_weights(folder / "trio/trio.net", Weights(shape, bytes(2 * weight_count(shape)), Calibration()))
    if pearwood.COMPILED:
        build = [
            sys.executable,
            "-m",
            "Cython.Build.Cythonize",
            "-i",
            "-X",
            "cdivision=True",
            "trio/board.py",
        ]
        flags = {"CFLAGS": f"-O0 -g0 -I{ROOT / 'src/pearwood/compiled'}"}
        subprocess.run(build, cwd=folder, env=os.environ | flags, check=True)
    return folder


@pytest.fixture
def python(folder):
    def run(*arguments, typed=""):
        paths = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(ROOT)]))
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=folder,
            input=typed,
            capture_output=True,
            text=True,
            env=os.environ | {"PYTHONPATH": paths},
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_the_terminal_plays_hints_records_and_reviews_it(python):
    typed = "rules\nb2\nb2\na1\nb1\nhint\na2\nhint\nb3\n"
    people = "--light", "human", "--dark", "human"
    screen = " ".join(python("command.py", "play", "Trio", *people, "--save", "g.pgn", typed=typed).split())
    for words in (
        "Take an empty square.",
        "'b2' is not an empty square",
        "Try b3",
        "stops light from winning with b3",
        "wins the game",
        "Light wins (1-0).",
    ):
        assert words in screen
    replayed = json.loads(python("command.py", "replay", "g.pgn", "--json"))
    assert (replayed["moves"], replayed["result"]) == (["b2", "a1", "b1", "a2", "b3"], "1-0")
    review = json.loads(python("command.py", "review", "g.pgn", "--json"))
    assert (review["turning_point"], review["moves"][3]["better"]["move"]) == (4, "b3")


def test_the_engine_counts_searches_and_solves_it(python):
    asked = """import trio, pearwood as p
from pearwood.coach.reasons import reasons_for
found = p.Engine().search(p.Game("trio", "xx.oo.... d 0"), depth=3)
print(p.perft("trio", 6), p.solve(p.Game("trio")).value, found.move)
print(*reasons_for(p.Game("trio"), "b2").values())"""
    assert python("-c", asked) == "54720 draw c2\nIt takes the centre.\n"


def test_it_enters_the_arena(python, folder):
    match = "arena", "trio", "level6", "random", "--games", "10", "--workers", "2", "--out", "match.pgn"
    python("command.py", *match)
    count = """import trio, pearwood
for game in pearwood.read_games("match.pgn"):
    print(game.tags.get(str(game.outcome.winner).title(), "draw"))"""
    winners = python("-c", count).split()
    assert len(winners) == 10 and winners.count("level6") > 5 > winners.count("random")


def test_the_service_hosts_it(python):
    asked = """import asyncio, trio
from tests.languages import read
from tests.service.fakes import Page, new_service, settle

async def play():
    service = new_service()
    seat = await service.create("trio", "level6", position="x...o...x l 0", key="browser")
    player, page = await service.seats.authorize(**seat), Page(service, **seat)
    hint = await service.study.hint(player)
    await service.play(player, hint["move"], 0)
    await settle()
    await service.play(player, (await service.study.hint(player))["move"], 2)
    await settle()
    state = page.messages[-1]
    pieces = len(state["scenes"][-1]["position"]["owners"])
    print(read(hint["explanation"]), read(state["ending"]), pieces, sep="|")
    await service.close()

asyncio.run(play())"""
    reason, ending, pieces = python("-c", asked).strip().split("|")
    assert reason.startswith("It forces a win in 2 moves.") and (ending, pieces) == (
        "Light has three in a row.",
        "6",
    )


def test_it_runs_as_an_environment(python):
    asked = """import trio
from pettingzoo.test import api_test
from pearwood.envs import Batch
from pearwood.envs.pettingzoo import env
api_test(env("trio"))
drawn = env("trio", render_mode="rgb_array")
drawn.reset()
empty = drawn.render()
drawn.step(4)
batch = Batch("trio", 2)
batch.reset()
print((drawn.render() != empty).any(), batch.encoding.action_count, batch.step([4, 0])[0][:, 1, 1, 1])"""
    assert python("-c", asked).endswith("True 10 [1 0]\n")
