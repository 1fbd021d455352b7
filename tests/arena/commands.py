"""Running `pearwood arena`, and reading what it leaves."""

import json
import os
import shlex
import subprocess
import sys
import time

import pytest

from pearwood import read_games

COMMAND = [sys.executable, "-m", "pearwood", "arena"]
# A UGI program that notes what it hears, and has no move.
LISTENER = """import sys
answers = {"ugi": "ugiok", "isready": "readyok", "go": "bestmove none"}
for line in sys.stdin:
    print(line, file=open("heard.txt", "a"), end="")
    print(answers.get(line.split()[0], ""), flush=True)"""
needs_signals = pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGHUP or SIGKILL")


def run(*arguments):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, timeout=300)


def arena(*arguments):
    done = run(*arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def standings(report):
    """What follows from the moves alone, and not from how long they took or when they were played."""
    return {
        name: value for name, value in report.items() if name not in ("times", "read", "played", "remarks")
    }


def moves_by_round(path):
    games = list(read_games(path))
    assert len({game.tags["Round"] for game in games}) == len(games)
    return {game.tags["Round"]: game.moves for game in games}


def wait_for_games(path, count, process):
    while not path.exists() or path.read_text().count("[Round") < count:
        assert process.poll() is None
        time.sleep(0.02)


def python_command(*arguments):
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return f"ugi:{join([sys.executable, *arguments])}"


def python_program(code):
    return python_command("-c", code)
