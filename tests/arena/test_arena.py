"""`pearwood arena`, as a person runs it."""

import pytest

from pearwood import read_games

from .commands import arena, moves_by_round, python_command, python_program, run, standings


def test_a_round_robin_pairs_openings_and_repeats_on_any_number_of_cores():
    match = ["nubiah", "level8", "level1", "python:bots:chatty", "--games", "4", "--nodes", "300"]
    report = arena(*match, "--out", "a.pgn")
    assert standings(report) == standings(arena(*match, "--out", "b.pgn", "--workers", "1"))
    assert moves_by_round("a.pgn") == moves_by_round("b.pgn")
    assert report["games"] == 12
    assert sum(player["score"] for player in report["players"]) == pytest.approx(1.5)
    assert max(report["players"], key=lambda player: player["elo"])["name"] == "level8"
    games = {game.tags["Round"]: game for game in read_games("a.pgn")}
    first, second, third = (games[f"1.2.{number}"] for number in (1, 2, 3))
    assert first.moves[:4] == second.moves[:4] != third.moves[:4]
    assert first.tags["Light"] == second.tags["Dark"] == "level8"


def test_our_own_ugi_engine_plays_under_switches():
    engine = python_command("-m", "pearwood", "ugi")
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
        (["random", "random", "--clock", "10m"], "--clock"),
        (["random", "level1", "--odds", "level1"], "--odds"),
        (["=random", "level1"], "name"),
    ],
)
def test_bad_input(arguments, cause):
    done = run("pur", *arguments)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr
