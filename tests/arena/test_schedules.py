"""Gauntlets, openings, and `run_match`'s own arguments."""

import json
from pathlib import Path

import numpy as np
import pytest

from pearwood import PearwoodError, run_match

from .commands import arena, standings

RACE = "v6/7/3W3/7/7/7/7 l 0"


def first(game):
    return game.legal_moves()[0]


def test_plain_callables_play_and_get_a_game_of_their_own():
    def vandal(game):
        move = game.legal_moves()[-1]
        game.resign()
        return move

    report = run_match(
        "nubiah", {"first": lambda game: first(game), "vandal": vandal, "top": "level5"}, games=2
    )
    assert (report["games"], report["forfeits"], report["players"][2]["score"]) == (6, [], 1)
    assert json.loads(json.dumps(report)) == report
    assert str(report).splitlines()[3].split()[:2] == ["1", "top"]


@pytest.mark.parametrize(
    ("player", "reason"),
    [
        (lambda game: {}[1], "KeyError"),
        (lambda game: None, "illegal move 'None'"),
        (lambda game: exit(), "SystemExit"),
    ],
)
def test_a_callable_that_fails_forfeits(player, reason):
    report = run_match("nubiah", {"bad": player, "good": "random"}, 3)
    assert [(row["name"], reason in row["reason"]) for row in report["forfeits"]] == [("bad", True)] * 3
    assert f"Round 1.2.1: {report['forfeits'][0]['reason']}; and 2 more by bad." in str(report)


def test_the_library_and_the_command_play_the_same_match():
    players = ["a=python:bots:chatty", "level2", "random"]
    report = arena("contra", *players, "--games", "2", "--seed", "5", "--gauntlet")
    same = run_match("contra", players, np.int64(2), seed=np.uint8(5), gauntlet=True)
    assert standings(report) == standings(same)
    assert [(row["name"], row["opponent"]) for row in report["pairings"]] == [
        ("a", "level2"),
        ("a", "random"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        f"# two openings\r\n1. d1-d2 d7-d6\r\n\r\n{RACE}\r\n",
        f'[Variant "contra"]\n1. d1-d2 d7-d6 1-0\n\n[Variant "contra"]\n[Position "{RACE}"]\n*',
    ],
    ids=["lines", "records"],
)
def test_openings_come_from_a_file_in_turn_and_each_twice(text):
    Path("book").write_text(text, "utf-16")
    games = []
    run_match("contra", ["random", "level1"], 6, openings="book", max_plies=6, on_game=games.append)
    assert [str(game.start) == RACE for game in games] == [False, False, True, True, False, False]
    assert {tuple(games[at].moves[:2]) for at in (0, 1, 4, 5)} == {("d1-d2", "d7-d6")}
    assert (min(games[0].comments), min(games[2].comments)) == (3, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "book holds no opening"),
        ("d1-d2\nd1-d5", "book: line 2: "),
        ("d1-d2\n7/7 l 0", "book: line 2: "),
        ("my openings", "book: line 1: "),
        ("3W3/v6/7/7/7/7/7 d 0", "line 1 is over already"),
        ('[Variant "pur"]\n*', "game 1 is of pur, not contra"),
    ],
)
def test_bad_openings(text, cause):
    Path("book").write_text(text)
    with pytest.raises(PearwoodError, match=cause):
        run_match("contra", ["random", "level1"], 2, openings="book")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": "random"}, "a dict by name, or a list"),
        ({"players": {"a": 3, "b": "random"}}, "not a player"),
        ({"players": {1: "random", 2: "random"}}, "name is some text"),
        ({"players": ["a=random", "a=level1"]}, "two players are named 'a'"),
        ({"players": [first, "random"], "workers": 2}, "a callable plays in this process"),
        ({"games": 1.5}, "games must be a whole number"),
        ({"seconds": 1, "clock": (1, 0)}, "not both"),
        ({"clock": "10+1"}, "pair of numbers"),
        ({"clock": (0, 1)}, "a clock must be"),
        ({"margin": float("nan")}, "the margin must be"),
        ({"odds": {"nobody": 2}}, "the players are random, level1"),
        ({"odds": {"random": 0}}, "odds must be"),
        ({"replay": ["random"]}, "needs the match's file"),
        ({"replay": None}, "a list of names"),
        ({"sprt": (5, 0)}, "must be the larger"),
        ({"out": 3}, "a file's path"),
        ({"out": "no/such/folder.pgn"}, "No such file"),
        ({"openings": "nothing"}, "cannot open"),
        ({"seed": "x"}, "the seed"),
        ({"on_game": []}, "on_game"),
    ],
)
def test_bad_arguments(options, cause):
    with pytest.raises(PearwoodError, match=cause):
        run_match("nubiah", **({"players": ["random", "level1"], "games": 1} | options))
