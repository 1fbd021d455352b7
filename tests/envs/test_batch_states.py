"""Copying, pickling and setting a Batch."""

import copy
import pickle

import numpy as np
import pytest

from pearwood import Game, PearwoodError
from pearwood.envs import Batch, memory
from pearwood.envs.compiled import CompiledBatch
from pearwood.envs.encoding import compiled_encoding

SHUFFLE = ["d1-d2", "d7-d6", *["d2-e2", "d6-e6", "e2-d2", "e6-d6"] * 2]


def played(rules, moves):
    game = Game(rules)
    for move in moves:
        game.play(move)
    return game


def same(step, another):
    return all(map(np.array_equal, step, another))


@pytest.mark.parametrize("rules", ["nubiah", "pur,backward=on,repeat=2", "contra-classic"])
@pytest.mark.parametrize(
    "duplicate", [Batch.copy, copy.copy, copy.deepcopy, lambda batch: pickle.loads(pickle.dumps(batch))]
)
def test_a_copy_goes_on_alike_and_apart(rules, duplicate):
    batch = Batch(rules, 8, seed=1, max_plies=40, opening_plies=2)
    batch.set_positions({3: batch.position(0)})
    for _ in range(9):
        step = batch.step(batch.random_actions())
    twin = duplicate(batch)
    steps = [batch.step(batch.random_actions()) for _ in range(60)] + [batch.reset()]
    assert same(twin.observe()[:2], step[:2])
    assert all(same(step, twin.step(twin.random_actions())) for step in steps[:-1])
    assert same(steps[-1], twin.reset())


def test_it_is_set_to_games_positions_and_text():
    game, batch = played("pur", SHUFFLE[:-1]), Batch("pur", 3)
    step = batch.set_positions([game, game.position, str(game.position)])
    for index, expected in enumerate([game, Game(game.position), Game(game.position)]):
        assert np.array_equal(step.observations[index], batch.encoding.observation(expected))
        assert np.array_equal(step.masks[index], batch.encoding.mask(expected))
    # Only the game knows that the next position has stood twice.
    step = batch.step([batch.encoding.action(game, SHUFFLE[-1])] * 3)
    assert (game.play(SHUFFLE[-1]).outcome.reason, list(step.done)) == ("repetition", [True, False, False])
    assert batch.position(0) == Game("pur").position
    batch.set_positions({np.int64(2): Game("pur")})
    assert [batch.position(index) == game.position for index in range(3)] == [False, True, False]


@pytest.mark.parametrize(
    ("positions", "cause"),
    [
        ([Game("pur")], "a list of 2 positions"),
        ("ab", "a list of 2 positions"),
        ({0: played("pur", SHUFFLE[:1]), 2: Game("pur")}, "index"),
        ([played("pur", SHUFFLE[:1]), None], "game 1: give a Game"),
        ([played("pur", SHUFFLE[:1]), "7/7 l 0"], "ranks"),
        ([played("pur", SHUFFLE[:1]), Game("pur-classic")], "plays pur, not pur-classic"),
        ([played("pur", SHUFFLE[:1]), played("pur", SHUFFLE)], "game 1: the game is over"),
        ([played("pur", SHUFFLE[:1]), played("pur", SHUFFLE[:6])], "max_plies"),
    ],
)
def test_if_one_position_is_bad_none_is_set(positions, cause):
    batch = Batch("pur", 2, max_plies=6)
    with pytest.raises(PearwoodError, match=cause):
        batch.set_positions(positions)
    assert batch.position(0) == Game("pur").position


@pytest.mark.parametrize("actions", [[-1], [5000], [0], "too many"])
def test_a_compiled_batch_replays_only_a_game_that_fits(actions):
    start = Game("pur").position
    batch = CompiledBatch(compiled_encoding("pur"), start.new_board, 1, 3, 0)
    if actions == "too many":
        encoding = Batch("pur", 1).encoding
        actions = [encoding.action(played("pur", SHUFFLE[:at]), move) for at, move in enumerate(SHUFFLE)]
    with pytest.raises(PearwoodError, match="cannot go on"):
        batch.load(0, start.state, actions)
    assert batch.history(0) == (start.state, [])


def test_one_that_cannot_fit_is_refused_before_it_is_allocated(monkeypatch):
    with pytest.raises(PearwoodError, match=r"needs about 1,0\d\d\.\d GB.*lower the size or max_plies"):
        Batch("pur", 1_000_000, max_plies=100_000)
    monkeypatch.setattr(memory, "total_memory", lambda: 10**8)
    with pytest.raises(PearwoodError, match="10,000 games needs about"):
        Batch("pur", 10_000)
    assert Batch("pur", 1000).size == 1000


def test_an_allocation_that_fails_is_a_clear_error(monkeypatch):
    def refuse(*arguments):
        raise MemoryError

    monkeypatch.setattr("pearwood.envs.batch.CompiledBatch", refuse)
    with pytest.raises(PearwoodError, match="not to be had"):
        Batch("pur", 2)
