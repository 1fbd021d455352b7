"""Intervals, ratings, the sequential test, and `pearwood rate`."""

import json
import random
from math import log10
from pathlib import Path

import pytest

from pearwood import run_match
from pearwood.arena.ratings import elo_estimate, log_likelihood_ratio, ratings, score_estimate
from pearwood.cli import main

from .commands import standings


def first(game):
    return game.legal_moves()[0]


def resigns(game):
    raise RuntimeError


def rate(capsys, *arguments):
    status = main(["rate", *arguments])
    return status, *capsys.readouterr()


def records(*games):
    return "".join(
        f'[Variant "{rules}"]\n[Light "{light}"]\n[Dark "{dark}"]\n1. {moves} {result}\n\n'
        for rules, light, dark, moves, result in games
    )


@pytest.mark.parametrize(("truth", "pairs"), [(0.5, 50), (0.8, 50), (0.5, 10), (0.9, 10)])
def test_intervals_cover_the_true_score_about_95_times_in_100(truth, pairs):
    chance = random.Random(1)
    matches = [
        [[float(chance.random() < truth) for _ in range(2)] for _ in range(pairs)] for _ in range(1000)
    ]
    assert 930 <= sum(low <= truth <= high for _, low, high in map(score_estimate, matches)) <= 985


def test_elo_and_ratings():
    three_to_one = [[1, 1], [1, 0]] * 50
    assert elo_estimate(three_to_one).value == pytest.approx(190.85, abs=0.01)
    nine_to_one = [[1, 1]] * 80 + [[1, 0]] * 20
    found = ratings({(0, 1): three_to_one, (1, 2): three_to_one, (0, 2): nine_to_one}, 3)
    assert found == pytest.approx([190.85, 0, -190.85], abs=0.01)
    assert log_likelihood_ratio(three_to_one, 0, 10) > 0 > log_likelihood_ratio([[1, 0]] * 100, 0, 10)


def test_identical_games_are_no_further_evidence():
    def strong(game):
        return max(game.legal_moves(), key=lambda move: int(move[0]))

    once, often = (
        run_match("nubiah", [strong, resigns], games, opening_plies=0, sprt=(0, 100)) for games in (2, 60)
    )
    assert (often["games"], often["repeats"], often["sprt"]) == (60, 58, once["sprt"])
    assert often["sprt"]["accepted"] is None
    assert often["players"][0]["score_interval"] == once["players"][0]["score_interval"]
    assert "repeat another move for move: 58 of 60" in often["remarks"][0]
    assert run_match("nubiah", [strong, resigns], 60, sprt=(0, 100))["sprt"]["accepted"] == 100


def test_no_points_in_eight_games_is_below_the_average_by_both_intervals():
    report = run_match("nubiah", [resigns, "random", "level1", "level3", "level5"], 2)
    last = report["players"][0]
    assert (last["losses"], last["score_interval"]) == (8, [0, 0.3244])  # Wilson's for 0 in 8
    assert last["elo_interval"][0] <= last["elo"] < last["elo_interval"][1] < 0


@pytest.mark.parametrize("players", [[resigns, "random"], ["level1", "level2"]])
def test_between_two_players_the_elo_interval_is_the_scores(players):
    report = run_match("nubiah", players, 8)
    row, pairing = report["players"][0], report["pairings"][0]
    high = row["score_interval"][1]
    assert pairing["elo_interval"][1] == pytest.approx(400 * log10(high / (1 - high)), abs=0.2)
    assert [2 * end for end in row["elo_interval"]] == pytest.approx(pairing["elo_interval"], abs=0.3)


def test_rating_a_matchs_file_gives_its_standings(capsys):
    report = run_match("nubiah", {"x": first, "y": resigns, "z": "level2"}, 4, out="m.pgn")
    status, out, _ = rate(capsys, "m.pgn", "--json")
    assert (status, standings(json.loads(out))) == (0, standings(report))


def test_rating_peoples_records(capsys):
    Path("club.pgn").write_text(
        records(
            ("pur", "A", "B", "a1-a2", "1-0"),
            ("pur", "B", "A", "b1-b2", "1/2-1/2"),
            ("pur", "C", "A", "c1-c2", "0-1"),
            ("pur", "C", "B", "c1-c2", "*"),
            ("pur", "D", "E", "d1-d2", "0-1"),
            ("pur", "?", "A", "d1-d2", "0-1"),
            ("contra", "A", "B", "a1-a2", "0-1"),
        )
    )
    status, out, _ = rate(capsys, "club.pgn")
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert status == 0
    assert lines[0].startswith("pur: 5 games (1 agreement, 3 resignation, 1 unfinished).")
    assert [line.split()[1:] for line in lines if "1.5/2" in line and "against" not in line] == [
        ["A", "-", "-", "1.5/2", "-", "1/1"]
    ]
    for words in "2 groups that never met", "A against B: +0 =0 -1", "do not name two players: 1":
        assert words in out
    Path("club.pgn").write_text('[Variant "pur"]\n1. a1-a2 1-0')
    assert rate(capsys, "club.pgn") == (
        2,
        "",
        "pearwood: no game names two different players in its Light and Dark tags\n",
    )


def test_forfeits_with_no_round_and_no_loser_are_told_plainly(tmp_path, capsys):
    path = tmp_path / "club.pgn"
    path.write_text('[Variant "pur"]\n[Light "A"]\n[Dark "B"]\n[Forfeit "neither came"]\n1/2-1/2\n\n' * 2)
    status, out, _ = rate(capsys, str(path))
    assert status == 0
    assert "neither came; and 1 more." in out.splitlines()
