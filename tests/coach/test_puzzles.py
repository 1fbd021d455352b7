"""The shipped puzzles. `pearwood puzzles RULES --prove` proves them all; these prove a sample."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from pearwood import Game
from pearwood.cli import main
from pearwood.coach.puzzle_proof import flaw
from pearwood.coach.puzzles import Puzzle, daily_index, puzzles_for
from training.puzzles import likeness

GAMES = ["nubiah", "pur", "contra"]
RACE = Puzzle("contra", "7/7/6W/7/v6/7/7 l 0", ("g5-g6", "a3-a2", "g6-g7"))


@pytest.mark.parametrize("rules", GAMES)
def test_there_are_a_hundred_from_easy_to_hard_and_no_two_alike(rules):
    puzzles = puzzles_for(rules)
    lengths = [len(puzzle.line) for puzzle in puzzles]
    assert len({likeness(Game(rules, puzzle.position)) for puzzle in puzzles}) == len(puzzles) >= 100
    assert lengths == sorted(lengths)
    assert {puzzle.grade for puzzle in puzzles} == {"easy", "medium", "hard"}
    days = (date(2027, 1, 1) + timedelta(day) for day in range(len(puzzles)))
    assert {daily_index(rules, day) for day in days} == set(range(len(puzzles)))


@pytest.mark.parametrize("rules", GAMES)
def test_a_sample_is_proven_again(rules):
    assert {flaw(puzzle) for puzzle in puzzles_for(rules)[::-12]} == {None}


def test_likeness_sees_through_turning_mirroring_and_colour():
    def of(rules, position):
        return likeness(Game(rules, position))

    tile = of("nubiah", "#.#.#/...../#.#.#/F..../#.#.# d 0")
    assert tile == of("nubiah", "#.#f#/...../#.#.#/...../#.#.# l 3")
    assert tile != of("nubiah", "#.#.#/...../#.#.#/.F.../#.#.# d 0")
    assert of("contra", "v6/7/7/7/7/7/2W4 l 0") == of("contra", "4v2/7/7/7/7/7/6W d 0")


def test_the_proof_finds_each_kind_of_flaw():
    assert flaw(RACE) is None
    assert "only win" in flaw(replace(RACE, position="v6/7/6W/7/7/7/7 l 0"))  # a slower win exists
    assert "only win" in flaw(replace(RACE, line=("g5-g6", "a3-b3", "g6-g7")))  # and here at the last turn
    assert "g5-f5 does not" in flaw(replace(RACE, line=("g5-f5", "a3-a2", "f5-f6")))
    assert "takes 3 plies" in flaw(replace(RACE, line=("g5-g6",)))
    assert "not legal" in flaw(replace(RACE, line=("g5-g6", "a3-a1", "g6-g7")))
    assert "does not end in a win" in flaw(replace(RACE, line=("g5-g6", "a3-a2", "g6-f6")))


def test_the_command(capsys, monkeypatch):
    assert main(["puzzles", "nubiah", "--json"]) == 0
    for row in map(json.loads, capsys.readouterr().out.splitlines()):
        game = Game("nubiah", row["position"])
        for move in row["line"]:
            game.play(move)
        assert game.outcome.winner == game.start.turn
    assert main(["puzzles", "pur,backward=on"]) == 2
    assert "none for pur,backward=on" in capsys.readouterr().err
    monkeypatch.setattr(
        "pearwood.coach.puzzles.puzzles_for", lambda _: (RACE, replace(RACE, line=("g5-g6",)))
    )
    assert main(["puzzles", "contra", "--prove"]) == 1
    assert ["proven" in line for line in capsys.readouterr().out.splitlines()] == [True, False]
