"""What a program around the engine leans on: NumPy's numbers, a static evaluation, and `report`."""

import random

import numpy as np
import pytest

import pearwood
from pearwood import Engine, Game, GameNode, PearwoodError, evaluate
from pearwood.envs import Batch
from pearwood.registry import PRESETS

RACE = "v6/7/6W/7/7/7/7 l 0"


def searched(n):
    engine = Engine(n(8), n(1), threads=n(1), hash_mb=n(1))
    found = engine.search(Game("pur"), seconds=n(60), nodes=n(100), depth=n(3), lines=n(2))
    return repr(engine), found.variations, found.nodes


def marked(n):
    node = GameNode(Game("pur")).add_variation("d1-d2")
    node.marks.append(n(1))
    return node.record()


def batched(n):
    batch = Batch("pur", n(100), n(1), max_plies=n(127), opening_plies=n(2))
    return batch.reset(n(2)).observations.tobytes(), batch.position(n(99)), type(batch.size)


@pytest.mark.parametrize("kind", [np.int64, np.int8, np.uint32])
@pytest.mark.parametrize(
    "call",
    [
        searched,
        marked,
        batched,
        lambda n: pearwood.perft("pur", n(2)),
        lambda n: pearwood.solve(
            Game("contra", RACE), n(60), n(127), n(5), exact=False, threads=n(1), memory_mb=n(1)
        ),
        lambda n: pearwood.review(Game("contra", RACE), nodes=n(100)).evaluations,
    ],
)
def test_numpys_integers_do_what_pythons_do(call, kind):
    assert call(kind) == call(int)


@pytest.mark.parametrize("depth", [np.float64(2), np.True_, np.array([2, 2]), True])
def test_what_is_no_whole_number_is_still_refused(depth):
    with pytest.raises(PearwoodError, match="whole number"):
        pearwood.perft("pur", depth)


def test_a_position_alone_starts_a_game_under_its_own_rules():
    game = Game("pur-classic,stall=9")
    game.play("d1-d2")
    again = Game(game.position)
    assert (again.start, again.rules, again.legal_moves()) == (game.position, game.rules, game.legal_moves())
    with pytest.raises(PearwoodError, match="a Position alone"):
        Game(game.position, game.position)


@pytest.mark.parametrize("rules", PRESETS)
def test_the_static_evaluation_beats_random_and_leaves_the_game_alone(rules):
    def greedy(game):
        return min(game.legal_moves(), key=lambda move: evaluate(game.preview(move).after).chance)

    assert pearwood.run_match(rules, [greedy, "random"], 10)["players"][0]["score"] >= 0.8
    game = Game(rules)
    game.play(random.Random(1).choice(game.legal_moves()))
    before, score = game.copy(), evaluate(game)
    assert (score, score.player, score.win_in) == (evaluate(game.position), "dark", None)
    assert (game.position, game.legal_moves()) == (before.position, before.legal_moves())


def test_a_finished_game_evaluates_to_its_result():
    game = Game("contra", "v6/6W/7/7/7/7/7 l 0")
    game.play("g6-g7")
    assert evaluate(game).seen_by("light").chance == evaluate(game.position).seen_by("light").chance == 1
    game.undo()
    game.end("1/2-1/2", "agreement")
    assert evaluate(game).chance == 0.5
    with pytest.raises(PearwoodError):
        evaluate("pur")


@pytest.mark.parametrize("limit", [{"nodes": 1000}, {"depth": 3}], ids=["on this thread", "on another"])
def test_searching_from_an_engines_own_report_raises(limit):
    engine, game = Engine(seed=1), Game("pur")
    with pytest.raises(PearwoodError, match="its own report"):
        engine.search(game, **limit, report=lambda found: engine.search(game, depth=1))
    found = []
    engine.search(game, **limit, report=lambda _: found.append(Engine().search(game, depth=1).move))
    assert found
    assert engine.search(game, depth=1).move in game.legal_moves()
