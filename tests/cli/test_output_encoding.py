"""Records and JSON are UTF-8, whatever the console's encoding."""

import io
import json
import sys

import platformdirs
import pytest

from pearwood import Game, cli, read_games

NAME = "Zoë 李 🩷"


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Gives the bytes that a command writes to a console of some encoding, beside a record `game.pgn`."""
    game = Game("contra", "7/7/W6/7/7/6v/7 l 0")
    game.tags["Light"] = NAME
    game.play("a5-a6")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.pgn").write_text(game.record(), "utf-8")

    def run(encoding, command):
        console = io.TextIOWrapper(io.BytesIO(), encoding)
        monkeypatch.setattr(sys, "stdout", console)
        cli.main(command.split())
        return console.buffer.getvalue()

    return run


@pytest.mark.parametrize("encoding", ["cp1252", "ascii", "utf-16"])
def test_a_reviewed_record(run, encoding):
    written = run(encoding, "review game.pgn --record")
    assert NAME.encode() in written
    assert [game.tags["Light"] for game in read_games(io.BytesIO(written))] == [NAME]


def test_the_record_of_a_game_that_cannot_be_saved(run, monkeypatch, tmp_path):
    (tmp_path / "game.pgn").write_text(f'[Variant "pur"]\n[Light "{NAME}"]\nd1-d2 *', "utf-8")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "game.pgn")
    monkeypatch.setattr(sys, "stdin", io.StringIO("quit\n"))
    written = run("cp1252", "play --resume game.pgn --light human --dark human")
    assert NAME.encode() in written.split(b"here is its record")[1]


@pytest.mark.parametrize(
    "command",
    [
        "analyse pur --depth 1",
        "arena contra random random --games 2",
        "perft pur 1",
        "puzzles pur",
        "replay game.pgn",
        "review game.pgn",
        "solve pur --seconds 0.05",
    ],
)
def test_json(run, command):
    assert json.loads(run("utf-16", f"{command} --json").decode().splitlines()[0])
