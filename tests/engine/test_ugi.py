import subprocess
import sys
from itertools import pairwise

import pytest

from pearwood import Game
from pearwood.engine.time_management import clock_budget
from pearwood.engine.transposition import TranspositionTable
from pearwood.engine.ugi import UgiSession


def talk(*lines, rules="nubiah"):
    heard = []
    UgiSession(rules, heard.append).run(lines)
    return heard


def test_the_greeting_lists_the_options():
    heard = talk("ugi", "isready")
    names = [line.split()[2] for line in heard if line.startswith("option")]
    assert names == ["Variant", "Level", "Threads", "Hash", "MultiPV"]
    assert heard[-2:] == ["ugiok", "readyok"]


@pytest.mark.parametrize(
    "go",
    [
        "go depth 2",
        "go nodes 500",
        "go movetime 20",
        "go p1time 1 p2time 300 p1inc 0 p2inc 5",
        "go p2time -5",
    ],
)
def test_go_gives_info_and_a_legal_move(go):
    heard = talk("setoption name Variant value pur-classic", "position startpos moves d1-d2", go)
    game = Game("pur-classic")
    game.play("d1-d2")
    assert heard[-1].removeprefix("bestmove ") in game.legal_moves()
    assert heard[-2].startswith("info depth")
    assert f" pv {heard[-1].split()[1]}" in heard[-2]


def test_multipv_and_mate_scores():
    heard = talk(
        "setoption name MultiPV value 2", "position fen v6/3W3/7/7/7/7/7 l 0", "go depth 3", rules="contra"
    )
    assert "multipv 1 score mate 1 " in heard[-3]
    assert "multipv 2 score mate 2 " in heard[-2]
    assert heard[-1] == "bestmove d6-d7"


def test_an_infinite_search_answers_isready_and_waits_for_stop():
    heard = talk(
        "position fen v6/3W3/7/7/7/7/7 l 0", "go infinite", "isready", "stop", "stop", rules="contra"
    )
    assert [line for line in heard if not line.startswith("info")] == ["readyok", "bestmove d6-d7"]


def test_queries():
    asks = ["query gameover", "query p1turn", "query result"]
    heard = talk(*asks, "position fen v6/3W3/7/7/7/7/7 l 0 moves d6-d7", *asks, "go depth 1", rules="contra")
    answers = ["false", "true", "none", "true", "false", "p1win"]
    assert heard[:6] == [f"response {answer}" for answer in answers]
    assert heard[-1] == "bestmove none"


@pytest.mark.parametrize(
    "line",
    [
        "dance",
        "position",
        "position fen 7/7 l 0",
        "position startpos moves 6@a2 9@z9",
        "setoption name Hash value lots",
        "setoption name Level value 9",
        "setoption name Variant value chess",
        "setoption name Colour value red",
        "setoption",
        "go depth",
        "go depth " + "9" * 5000,
        "go faster 3",
        "query",
        "\x1b[2J",
    ],
    ids=lambda line: repr(line[:40]),
)
def test_a_bad_line_is_answered_and_changes_nothing(line):
    complaint, turn = talk("position startpos moves 6@a2", line, "query p1turn")
    assert complaint.startswith("info string ")
    assert complaint.isprintable()
    assert turn == "response false"


@pytest.mark.parametrize("left", [0.05, 1, 60, 3600])
@pytest.mark.parametrize("increment", [0, 1, 100])
def test_a_move_never_takes_half_the_clock(left, increment):
    assert 0 < clock_budget(left, increment) < left / 2


def test_the_command_survives_bytes_that_are_not_text():
    command = [sys.executable, "-m", "pearwood", "ugi", "contra"]
    run = subprocess.run(command, input=b"\xff\xfe\ngo depth 1\n", capture_output=True, timeout=60)
    assert run.returncode == 0
    assert run.stdout.splitlines()[-1].startswith(b"bestmove ")


@pytest.mark.parametrize(
    "between", [["uginewgame"], ["go depth 60"], ["uginewgame", "go infinite", "go depth 60"]]
)
@pytest.mark.parametrize("last", ["stop", "quit"])
def test_a_long_search_never_makes_it_deaf(between, last):
    lines = ["go depth 60", *between, "isready", "query p1turn", last]
    heard = [line.split()[0] for line in talk(*lines, rules="pur") if not line.startswith("info")]
    assert [word for word in heard if word != "bestmove"] == ["readyok", "response"]
    assert heard.count("bestmove") == sum(line.startswith("go") for line in lines)


def test_searches_that_are_sent_at_once_each_run_to_their_end():
    heard = talk("go depth 5", "uginewgame", "position startpos moves 6@a2", "go depth 4", "go depth 3")
    assert [before.split()[2] for before, line in pairwise(heard) if "bestmove" in line] == ["5", "4", "3"]


def test_the_hash_table_is_there_at_readyok_and_serves_every_game(monkeypatch):
    heard = []

    def table(size):
        heard.append(f"allocated {size >> 20}")
        return TranspositionTable(size)

    monkeypatch.setattr("pearwood.engine.TranspositionTable", table)
    game = ["uginewgame", "isready", "position startpos", "go movetime 5", "stop"]
    lines = ["setoption name Hash value 128", *game, "setoption name Variant value nubiah", *game]
    UgiSession("nubiah", heard.append).run([*lines, "setoption name Hash value 2", "isready"])
    events = [line for line in heard if line.startswith(("allocated", "readyok"))]
    assert events == ["allocated 128", "readyok", "readyok", "allocated 2", "readyok"]
