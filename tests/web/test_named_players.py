"""`pearwood serve --player`."""

import asyncio
import json
from contextlib import closing

import psutil
import pytest

from pearwood import Game
from pearwood.arena.entrants import Entrant
from pearwood.arena.time_control import Budget
from pearwood.cli import main
from pearwood.web.bots import ServedBot

from .server import Device, Server, wait_until

BOT = """
import os, pathlib, time
def choose(game, seconds):
    exec(pathlib.Path(__file__).with_name("mood.txt").read_text())
    print(os.getpid(), seconds, game.start, *game.moves, file=open(__file__ + ".log", "a"))
    return game.legal_moves()[-1]
"""


@pytest.fixture
def bot(tmp_path):
    (tmp_path / "bot.py").write_text(BOT)
    (tmp_path / "mood.txt").touch()
    return f"python:{tmp_path / 'bot.py'}:choose"


@pytest.fixture
def server(tmp_path, bot):
    options = ["--player", f"Last <b>={bot}", "--player", "dice=random", "--player-seconds", "0.5"]
    with closing(Server(tmp_path / "data", *options)) as server:
        yield server


def asked(tmp_path):
    return [line.split() for line in (tmp_path / "bot.py.log").read_text().splitlines()]


def test_it_answers_many_games_from_one_process_which_ends_with_the_server(server, tmp_path):
    assert server.http.get("/app/catalogue").json()["games"][0]["bots"] == ["Last <b>", "dice"]
    pur, contra = (
        server.create("pur", "player:Last <b>"),
        server.create("contra", "player:Last <b>", side="dark"),
    )
    wait_until(lambda: contra.moves == ["g1-g2"])
    for move in "d1-d2", "a1-a2":
        pur.play(move)
        wait_until(lambda: pur.moves[-1] != move)  # noqa: B023
        assert pur.moves[-1].startswith("g7-")
        assert (asked(tmp_path)[-1][1], asked(tmp_path)[-1][-2:]) == ("0.5", ["0", move])
        assert pur.post("undo", ply=2).status_code == 204
    assert pur.read()["names"] == {"light": "", "dark": "Last <b>"}
    assert "python:" not in pur.record() + json.dumps(pur.state())
    (pid,) = {int(words[0]) for words in asked(tmp_path)}
    player = psutil.Process(pid)
    assert player.ppid() == server.process.pid
    server.kill()
    wait_until(lambda: not player.is_running() or player.status() == psutil.STATUS_ZOMBIE)


def test_a_failure_is_told_and_the_game_is_kept_for_another_try(server, tmp_path):
    seat = server.create("pur", "player:Last <b>")
    for mood, detail in ("raise KeyError('secret')", "KeyError: 'secret'"), ("os._exit(3)", "exit status 3"):
        (tmp_path / "mood.txt").write_text(mood)
        seat.play(seat.read()["legal_moves"][0])
        failed = wait_until(lambda: (game := seat.read()).get("failure") and game)
        assert (failed["failure"], failed["result"]) == ("Its program stopped with an error.", "*")
        assert "secret" not in json.dumps(seat.state())
        assert detail in server.logged()[-1]
        (tmp_path / "mood.txt").write_text("")
        assert [seat.post("retry").status_code for _ in range(2)] == [204, 204]
        wait_until(lambda: len(seat.moves) == len(failed["moves"]) + 1)  # noqa: B023
        assert "failure" not in seat.read()


def test_a_game_outlasts_a_run_of_the_server_without_its_player(server, tmp_path):
    device = Device(server)
    seat, options = device.create("pur", "player:dice"), server.options
    server.options = ()
    server.restart()
    seat.play("d1-d2")
    assert wait_until(lambda: seat.read().get("failure")) == "It is not on this server now."
    assert [(row["opponent"], row["damaged"]) for row in device.games()] == [("player:dice", False)]
    assert seat.post("undo", ply=1).status_code == 204
    assert "failure" not in seat.read()
    seat.play("a1-a2")
    server.options = options
    server.restart()
    wait_until(lambda: len(seat.moves) == 2)


def test_requests_records_and_backups_never_name_code(server, bot, tmp_path):
    for opponent in bot, f"player:{bot}", f"x={bot}", "player:", "player:nobody", "player:random", "dice":
        assert server.http.post("/api/games", json={"rules": "pur", "opponent": opponent}).status_code == 422
    device = Device(server)
    for name in bot, "player:Last <b>", "Last <b>":
        (seat,) = device.import_records(f'[Variant "pur"]\n[Light "{name}"]\n[LightPlayer "{bot}"]\n*')
        assert seat.state()["opponent"] == "local"
    owner = Device(server)
    owner.create("pur", "player:dice")
    (entry,) = owner.get("/app/backup").json()["games"]
    assert (entry["opponent"], '[Dark "dice"]' in entry["record"]) == ("local", True)
    backup = {"format": "pearwood-backup", "version": 1, "games": [entry]}
    assert owner.post("/app/restore", json=backup).json()["games"] == [{"status": "present"}]
    entry |= {"opponent": "player:Last <b>", "side": "dark"}
    assert device.post("/app/restore", json=backup).json()["games"] == [{"status": "added"}]
    assert {row["opponent"] for row in device.games()} == {"local"}
    assert not (tmp_path / "bot.py.log").exists()


@pytest.mark.parametrize(
    ("mood", "cause"),
    [
        ("time.sleep(600)", "It took too long."),
        ("game.play('a1-a2')", "It tried a move that is not allowed."),
    ],
)
async def test_a_player_that_hangs_or_cheats(bot, tmp_path, monkeypatch, mood, cause):
    monkeypatch.setattr(Budget, "patience", 1 if "sleep" in mood else 60)
    (tmp_path / "mood.txt").write_text(mood)
    with closing(ServedBot(Entrant(bot, "bot"), 1)) as served:
        answer = await served.choose("id", Game("pur"), asyncio.Event())
    assert (answer.move, str(answer.failure)) == (None, cause)


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        (["random"], "--player takes NAME=PLAYER"),
        ([f"{'x' * 31}=random"], "at most 30 characters"),
        (["level3=random"], "the computer's name"),
        (["a\x1b=random"], "control characters"),
        (["a=random", "a =level1"], "two players are named 'a'"),
        (["a=level9"], "not a player"),
        (["a=python:no/such.py:choose"], "cannot load a: there is no file no/such.py"),
    ],
)
def test_bad_players(tmp_path, capsys, players, cause):
    options = [f"--player={player}" for player in players]
    assert main(["serve", "--port", "0", "--data", str(tmp_path), *options]) == 2
    assert cause in capsys.readouterr().err
