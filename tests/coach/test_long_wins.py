"""Wins that are proven without their distance."""

from dataclasses import replace

import pytest

from pearwood import COMPILED, Engine, Game, solve
from pearwood.coach.commentary import score_data
from pearwood.coach.evaluation import best_lines, evaluate
from pearwood.coach.hints import advise
from pearwood.coach.judgement import judge

from .claims import after

pytestmark = pytest.mark.skipif(not COMPILED, reason="too slow interpreted")
NODES = 100_000


@pytest.fixture(scope="module")
def won():
    """A position from an engine's game in which only the longer reach proves the mover's win."""
    for seed in range(20):
        game, engine = Game("nubiah"), Engine(seed=seed, hash_mb=1)
        while not game.outcome:
            game.play(engine.search(game, nodes=3000).move)
        while game.plies and (found := evaluate(game, NODES)).proven:
            if not found.exact and found.winner == game.turn == "light":
                return game, found
            game.undo()
    pytest.fail("no position needed the longer reach")


def test_a_long_win_is_told_without_a_count(won):
    game, found = won
    assert solve(game, nodes=NODES).value == "unknown"
    assert after(game, found.line).outcome.winner == found.winner == "light"
    assert str(found) == str(found.describe()) == "light has a forced win"
    assert (score_data(found)["proven"], score_data(found)["win_in"]) == (True, None)
    assert str(advise(game, found).explanation).startswith("It forces a win.")
    (line,) = best_lines(game, 1, NODES)
    assert (line.winner, line.line[0]) == ("light", found.line[0])


def test_the_loser_is_not_told_that_a_move_holds_out_longest(won):
    game, found = won
    assert "longest" not in advise(after(game, found.line[:1]), replace(found, line=found.line[1:])).reason


def test_lengths_that_are_not_exact_make_no_fault():
    game = Game("contra", "6v/7/W6/7/7/7/7 l 0")
    before, dawdled = evaluate(game, NODES), evaluate(after(game, ["a5-b5"]), NODES)
    longer = replace(dawdled, line=dawdled.line * 2)
    assert judge(game, "a5-b5", before, longer, 1).verdict == "inaccuracy"
    assert judge(game, "a5-b5", replace(before, exact=False), longer, 1).verdict == "good"
