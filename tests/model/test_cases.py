"""The conformance cases, which an independent implementation generated."""

import json
from pathlib import Path

import pytest

import pearwood

CASES = Path(__file__).parents[1] / "cases"
MOST_LEAVES = 200_000_000 if pearwood.COMPILED else 20_000


def read_lines(name):
    return [json.loads(line) for line in (CASES / name).read_text().splitlines()]


def outcome_of(game):
    return game.outcome and [game.outcome.result, game.outcome.reason]


@pytest.mark.parametrize("case", read_lines("positions.jsonl"), ids=lambda case: case["rules"])
def test_position(case):
    game = pearwood.Game(case["rules"], position=case["position"])
    assert str(game.position) == case["position"]
    assert outcome_of(game) == case["outcome"]
    assert sorted(map(str, game.legal_moves())) == sorted(case["moves"])
    for move, expected in case["moves"].items():
        game.play(move)
        assert [str(game.position), outcome_of(game)] == expected, move
        game.undo()


@pytest.mark.parametrize("case", read_lines("games.jsonl"), ids=lambda case: case["rules"])
def test_game(case):
    game = pearwood.Game(case["rules"])
    for move in case["moves"]:
        game.play(move)
    assert game.moves == case["moves"]
    assert str(game.position) == case["position"]
    assert (outcome_of(game) or ["*", None]) == [case["result"], case["reason"]]


@pytest.mark.parametrize(
    ("rules", "depth", "leaves"),
    [
        (rules, depth, leaves)
        for name in ("perft.json", "tile-sets.json")
        for rules, counts in json.loads((CASES / name).read_text()).items()
        for depth, leaves in enumerate([1, *counts])
        if leaves <= MOST_LEAVES
    ],
)
def test_perft(rules, depth, leaves):
    assert pearwood.perft(rules, depth) == leaves
