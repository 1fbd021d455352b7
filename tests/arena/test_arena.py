import json
import os
import random
import shlex
import signal
import subprocess
import sys
import time

import pytest

from pearwood import read_games
from pearwood.arena.ratings import elo_estimate, log_likelihood_ratio, ratings, score_estimate

COMMAND = [sys.executable, "-m", "pearwood", "arena"]
BOTS = """
import os, random, time
def chatty(game):
    print("thinking")
    return random.choice(game.legal_moves())
def slow(game):
    time.sleep(0.005)
    return random.choice(game.legal_moves())
def cheats(game):
    game.play(game.legal_moves()[0])
    return "a1-g7"
def raises(game): return 1 / 0
def exits(game): os._exit(3)
def hangs(game): time.sleep(600)
"""


@pytest.fixture(autouse=True)
def in_a_folder_with_bots(tmp_path, monkeypatch):
    (tmp_path / "bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, timeout=300)


def arena(*arguments):
    done = run(*arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def moves_by_round(path):
    games = list(read_games(path))
    assert len({game.tags["Round"] for game in games}) == len(games)
    return {game.tags["Round"]: game.moves for game in games}


def wait_for_games(path, count, process):
    while not path.exists() or path.read_text().count("[Round") < count:
        assert process.poll() is None
        time.sleep(0.02)


def python_program(code):
    return f"ugi:{shlex.join([sys.executable, '-c', code])}"


def test_a_round_robin_pairs_openings_and_repeats_on_any_number_of_cores():
    match = ["nubiah", "level8", "level1", "python:bots:chatty", "--games", "4", "--nodes", "300"]
    report = arena(*match, "--out", "a.pgn")
    assert report == arena(*match, "--out", "b.pgn", "--workers", "1")
    assert moves_by_round("a.pgn") == moves_by_round("b.pgn")
    assert report["games"] == 12
    assert sum(player["score"] for player in report["players"]) == pytest.approx(1.5)
    assert max(report["players"], key=lambda player: player["elo"])["name"] == "level8"
    games = {game.tags["Round"]: game for game in read_games("a.pgn")}
    first, second, third = (games[f"1.2.{number}"] for number in (1, 2, 3))
    assert first.moves[:4] == second.moves[:4] != third.moves[:4]
    assert first.tags["Light"] == second.tags["Dark"] == "level8"


def test_our_own_ugi_engine_plays_under_switches():
    engine = f"ugi:{shlex.join([sys.executable, '-m', 'pearwood', 'ugi'])}"
    report = arena("contra-classic,stall=20", engine, "random", "--games", "2", "--nodes", "300")
    assert (report["players"][0]["score"], report["forfeits"]) == (1, [])


@pytest.mark.parametrize(
    ("player", "reason"),
    [
        ("python:bots:cheats", "illegal move 'a1-g7'"),
        ("python:bots:raises", "crashed with ZeroDivisionError"),
        ("python:bots:exits", "exit status 3"),
        ("python:bots:hangs", "hung"),
        (python_program("pass"), "crashed"),
        (python_program("while True: print('info')"), "hung"),
        (
            python_program("import sys\nfor _ in sys.stdin: print('ugiok\\nreadyok\\nbestmove', flush=True)"),
            "illegal",
        ),
    ],
    ids=range(7),
)
def test_a_failing_player_forfeits_and_the_match_goes_on(player, reason):
    timeout = "0.5" if reason == "hung" else "60"
    report = arena("contra", "random", player, "--games", "2", "--timeout", timeout, "--out", "m.pgn")
    assert report["players"][0]["score"] == 1
    assert [reason in forfeit["reason"] for forfeit in report["forfeits"]] == [True, True]
    assert [game.outcome.reason for game in read_games("m.pgn")] == ["forfeit", "forfeit"]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_match_resumes_to_the_same_result(tmp_path, how):
    match = ["nubiah", "level1", "python:bots:slow", "--games", "12"]
    path = tmp_path / "m.pgn"
    with subprocess.Popen([*COMMAND, *match, "--out", "m.pgn"], stderr=subprocess.PIPE) as process:
        wait_for_games(path, 3, process)
        process.send_signal(how)
        assert b"Traceback" not in process.stderr.read()  # and every worker has let go of the pipe
    assert len(moves_by_round(path)) < 12
    path.write_bytes(path.read_bytes()[:-30])
    assert arena(*match, "--out", "m.pgn") == arena(*match, "--out", "whole.pgn")
    assert moves_by_round(path) == moves_by_round("whole.pgn")


@pytest.mark.parametrize(
    "text", ["my notes", '[Variant "nubiah"]\n\n1. 6@a2 *\n', '[Variant "nubiah"]\n\n*\n\n']
)
def test_a_file_that_holds_something_else_is_left_alone(tmp_path, text):
    (tmp_path / "m.pgn").write_text(text)
    done = run("nubiah", "random", "random", "--games", "2", "--out", "m.pgn")
    assert (done.returncode, (tmp_path / "m.pgn").read_text()) == (2, text)


def test_a_cut_off_is_not_a_draw():
    report = arena("pur", "random", "random", "--games", "2", "--max-plies", "10", "--out", "m.pgn")
    assert report["endings"] == {"cut-off": 2}
    assert [(p["name"], p["draws"], p["score"]) for p in report["players"]] == [
        ("random", 0, None),
        ("random#2", 0, None),
    ]
    assert [game.outcome for game in read_games("m.pgn")] == [None, None]


@pytest.mark.parametrize(("players", "accepted"), [(["level3", "random"], 50), (["random", "level3"], 0)])
def test_sprt_stops_early(players, accepted):
    report = arena("nubiah", *players, "--games", "1000", "--sprt", "0,50")
    assert report["sprt"]["accepted"] == accepted
    assert report["games"] < 100


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["random"], "two players"),
        (["random", "level9"], "not a player"),
        (["random", "ugi:./no-such-engine"], "cannot run"),
        (["random", "python:nobody:home"], "No module named 'nobody'"),
        (["random", "random", "--games", "0"], "--games"),
        (["random", "random", "--sprt", "5"], "--sprt"),
    ],
)
def test_bad_input(arguments, cause):
    done = run("pur", *arguments)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr


def test_a_cluster_plays_the_same_games_though_a_worker_is_killed(tmp_path):
    from distributed import LocalCluster

    match = ["nubiah", "level1", "python:bots:slow", "--games", "16"]
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
    }
    with LocalCluster(**options) as cluster:
        command = [*COMMAND, *match, "--out", "m.pgn", "--json", "--scheduler", cluster.scheduler_address]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            wait_for_games(tmp_path / "m.pgn", 2, process)
            os.kill(cluster.workers[0].pid, signal.SIGKILL)
            assert process.poll() is None
            report = json.loads(process.stdout.read())
    assert report == arena(*match, "--out", "local.pgn")
    assert moves_by_round("m.pgn") == moves_by_round("local.pgn")


def test_intervals_cover_the_true_score_about_95_times_in_100():
    chance = random.Random(1)
    for truth in (0.5, 0.8):
        matches = [
            [[float(chance.random() < truth) for _ in range(2)] for _ in range(50)] for _ in range(1000)
        ]
        assert 930 <= sum(low <= truth <= high for _, low, high in map(score_estimate, matches)) <= 985


def test_elo_and_ratings():
    three_to_one = [[1, 1], [1, 0]] * 50
    assert elo_estimate(three_to_one).value == pytest.approx(190.85, abs=0.01)
    nine_to_one = [[1, 1]] * 80 + [[1, 0]] * 20
    found = ratings({(0, 1): three_to_one, (1, 2): three_to_one, (0, 2): nine_to_one}, 3)
    assert found == pytest.approx([190.85, 0, -190.85], abs=0.01)
    assert log_likelihood_ratio(three_to_one, 0, 10) > 0 > log_likelihood_ratio([[1, 0]] * 100, 0, 10)
