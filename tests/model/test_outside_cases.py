"""The classic presets against the example games of the ANU course COMP1140 (2021).

That data is not ours, so it lies outside the repository: in ../shared, or in PEARWOOD_SHARED.
"""

import json
import os
import re
from pathlib import Path

import pytest

from pearwood import AmbiguousMoveError, Game, IllegalMoveError, MoveError
from tests.model import naive

SHARED = os.environ.get("PEARWOOD_SHARED")
FILE = Path(SHARED or Path(__file__).resolve().parents[3] / "shared") / "cases" / "anu.json"


@pytest.fixture(scope="module")
def cases():
    if not FILE.exists() and not SHARED and os.environ.get("CI", "").lower() != "true":
        pytest.skip(f"the outside cases are not at {FILE}")
    return json.loads(FILE.read_text(encoding="utf-8"))


def stands_at(game, state):
    position = Game(position=state).position
    return (game.position.dice, game.turn) == (position.dice, position.turn)


@pytest.mark.parametrize("name", ["pur", "contra"])
def test_game(cases, name):
    *plies, (last,) = cases[f"{name}_game"]
    game = Game(f"{name}-classic")
    for state, move in plies:
        assert stands_at(game, state)
        game.play(move)
    assert stands_at(game, last)
    assert game.outcome.reason == "goal"


def test_the_legal_paths_are_our_moves(cases):
    assert cases["pur_legal_paths"]
    for state, paths in cases["pur_legal_paths"].items():
        game = Game(position=state)
        assert {game.preview(path).move for path in paths} == set(game.legal_moves()), state


def test_every_other_path_is_refused(cases):
    """A wrong path goes wrong at some step, so it is enough to try one more step after each right one."""
    for state, texts in cases["pur_legal_paths"].items():
        game = Game(position=state)
        paths = {tuple(re.findall("..", text)) for text in texts}
        ends = {(path[0], path[-1]) for path in paths}
        for path in paths | {(square,) for square in game.position.dice}:
            near = {naive.beyond(path[-1], way, far) for way in naive.STEPS for far in (1, 2, 3)}
            diagonal = {naive.beyond(square, "east") for square in near - {None}}
            for longer in {(*path, square) for square in (near | diagonal) - {None}} - paths:
                refusal = refusal_of(game, "".join(longer))
                if longer in ends:  # the two ends of a chain are a short way to type it
                    assert refusal in (None, AmbiguousMoveError), (state, longer)
                else:
                    assert refusal is IllegalMoveError, (state, longer)


def refusal_of(game, text):
    try:
        game.preview(text)
    except MoveError as error:
        return type(error)
    return None
