"""Time in a match. Most of these move a clock of their own, so that no busy machine can change a result."""

import io
import json
from functools import partial
from pathlib import Path

import chess.pgn
import pytest

from pearwood import read_games, run_match
from pearwood.arena import referee

from .commands import LISTENER, arena, python_program


@pytest.fixture
def thinks(monkeypatch):
    """Makes a player that takes so many seconds over each move. Everyone else takes none."""
    now = [0.0]
    monkeypatch.setattr(referee, "perf_counter", lambda: now[0])

    def player(duration, told=None):
        def choose(game, seconds=None, clock=None):
            now[0] += duration
            if told is not None:
                told.append((seconds, clock))
            return game.legal_moves()[0]

        return choose

    return player


def test_a_player_past_the_margin_loses_on_time(thinks):
    report = run_match("nubiah", {"slow": thinks(0.2), "top": "level8"}, 6, seconds=0.005, out="m.pgn")
    assert (report["endings"], report["players"][0]["score"]) == ({"time": 6}, 0)
    reason = "slow lost on time: it took 0.200 s, with 0.005 s a move and a margin of 0.1 s"
    assert {forfeit["reason"] for forfeit in report["forfeits"]} == {reason}
    times = report["times"][0]
    assert (times["moves"], times["mean"], times["longest"], times["lost_on_time"]) == (6, 0.2, 0.2, 6)
    assert [game.outcome.reason for game in read_games("m.pgn")] == ["time"] * 6


@pytest.mark.parametrize("limits", [{"seconds": 0.1, "margin": 0.2}, {}], ids=["in the margin", "no limit"])
def test_time_that_loses_no_game_is_still_remarked_on(thinks, limits):
    report = run_match("nubiah", {"slow": thinks(0.25), "fair": thinks(0.1)}, 2, **limits)
    assert report["forfeits"] == []
    assert report["remarks"] == ["slow took 0.250 s a move on average, where 0.1 s was given."]


def test_every_move_after_the_opening_has_its_time_in_a_form_that_python_chess_reads(thinks):
    run_match("nubiah", {"a": thinks(61.25), "b": thinks(0.0123)}, 1, out="m.pgn")
    (game,) = read_games("m.pgn")
    assert sorted(game.comments) == list(range(5, game.ply_count + 1))
    nodes = [chess.pgn.read_game(io.StringIO(f"{{{game.comments[ply][0]}}} *")) for ply in (5, 6)]
    assert [node.emt() for node in nodes] == [61.25, 0.0123]


def test_a_clock_runs_down_and_gains_its_increment(thinks):
    told = []
    players = {"slow": thinks(1.5, told), "quick": thinks(0)}
    report = run_match("pur", players, 1, clock=(3, 0.5), margin=0)
    assert [clock for _, clock in told] == [(3, 0.5), (2, 0.5), (1, 0.5)]
    assert all(0 < seconds < clock.left / 2 for seconds, clock in told)
    assert "took 1.500 s, with 1.000 s left" in report["forfeits"][0]["reason"]


def test_the_margin_is_no_second_increment(thinks):
    report = run_match("pur", {"slow": thinks(0.06), "quick": thinks(0)}, 1, clock=(0.1, 0))
    assert (report["endings"], report["times"][0]["moves"]) == ({"time": 1}, 4)


def test_odds_multiply_one_players_time(thinks):
    told = []
    players = {"favoured": thinks(0.7, told), "plain": thinks(0.7)}
    report = run_match("nubiah", players, 2, seconds=0.25, odds={"favoured": 4})
    assert set(told) == {(1.0, None)}
    assert [(row["budget"], row["lost_on_time"]) for row in report["times"]] == [(1, 0), (0.25, 2)]


def test_a_callable_is_told_only_what_it_asks_for_and_keeps_what_it_has_set():
    told = set()

    def choose(game, depth=3, nodes=77, *, seconds, **more):
        told.add((depth, nodes, seconds, len(more)))
        return game.legal_moves()[0]

    run_match("nubiah", [choose, partial(choose, seconds=9)], 1, seconds=60)
    assert told == {(3, 77, 60, 0), (3, 77, 9, 0)}
    told.clear()
    run_match("nubiah", [choose, "random"], 1, nodes=500)
    assert told == {(3, 500, 1, 0)}


def test_start_up_is_timed_apart_and_a_late_player_stays_loaded():
    Path("late.py").write_text(
        "import bots, time\ntime.sleep(0.7)\n"
        "def choose(game, seconds):\n    assert seconds == 0.01\n"
        "    if game.turn == 'dark': time.sleep(0.6)\n    return bots.first(game)"
    )
    options = ["--games", "3", "--seconds", "0.01", "--margin", "0.5", "--workers", "1"]
    report = arena("nubiah", "late=python:late.py:choose", "random", *options)
    assert [forfeit["round"] for forfeit in report["forfeits"]] == ["1.2.2"]
    assert report["times"][0]["start_up"] >= 0.7
    assert report["times"][0]["longest"] >= 0.6
    assert len(Path("loads.txt").read_text().split()) == 1


def test_a_hung_player_is_past_the_margin_too():
    report = run_match("nubiah", ["python:bots:hangs", "random"], 1, seconds=0.01, margin=0, timeout=0.3)
    assert report["forfeits"][0]["reason"] == "python:bots:hangs lost on time: it hung: no move in time"


def test_outside_players_are_sent_the_clocks():
    Path("told.py").write_text(
        "import json\ndef choose(game, clock):\n"
        "    json.dump([clock.left, clock.increment], open('clock.json', 'w'))\n"
        "    return game.legal_moves()[0]"
    )
    players = {"engine": python_program(LISTENER), "told": "python:told.py:choose"}
    run_match("nubiah", players, 2, clock=(100, 0.5), odds={"told": 2})
    first, second = (line for line in Path("heard.txt").read_text().splitlines() if line.startswith("go"))
    assert first == "go p1time 100000 p2time 200000 p1inc 500 p2inc 1000"
    assert second.endswith(" p2time 100000 p1inc 1000 p2inc 500")
    assert json.loads(Path("clock.json").read_text()) == [200, 1]
