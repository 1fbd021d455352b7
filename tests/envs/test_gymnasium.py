import copy
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import pearwood.envs.gymnasium  # noqa: F401
from pearwood import Game, IllegalMoveError, PearwoodError
from pearwood.registry import PRESETS

NUBIAH = "pearwood/nubiah-v0"


def episode(env, seed):
    """The steps of a game of random legal actions."""
    rng, steps = np.random.default_rng(seed), []
    _, info = env.reset(seed=seed)
    while info["action_mask"].any():
        assert np.array_equal(env.action_masks(), info["action_mask"])
        assert env.game.turn == env.side
        steps.append(env.step(rng.choice(np.flatnonzero(env.action_masks()))))
        info = steps[-1][-1]
    return steps


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("options", [{}, {"opponent": "level2", "side": "random"}], ids=["plain", "level2"])
def test_gymnasiums_own_checker(preset, options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(f"pearwood/{preset}-v0", **options))


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("side", ["light", "dark"])
def test_it_agrees_with_game(preset, side):
    env = gymnasium.make(f"pearwood/{preset.replace('-', '_')}-v0", side=side)
    *earlier, (observation, reward, terminated, truncated, info) = episode(env, 3)
    game = Game(preset)
    for move in env.game.moves:
        game.play(move)
    assert {step[1:4] for step in earlier} == {(0, False, False)}
    assert (terminated, truncated, info["result"]) == (True, False, game.outcome.result)
    assert reward == {side: 1, None: 0}.get(game.outcome.winner, -1)
    assert np.array_equal(observation, env.encoding.observation(game, side))
    with pytest.raises(PearwoodError, match="call reset"):
        env.step(0)


def test_a_seed_repeats_the_side_and_the_opponent():
    env, games = gymnasium.make(NUBIAH, opponent="level1", side="random"), []
    for seed in (*range(6), *np.arange(6)):
        episode(env, seed)
        games.append((env.side, *env.game.moves))
    assert games[:6] == games[6:]
    assert (len(set(games)), {game[0] for game in games}) == (6, {"light", "dark"})


def test_an_illegal_action_loses_unless_it_is_strict():
    env, strict = gymnasium.make(NUBIAH), gymnasium.make(NUBIAH, strict=True)
    env.reset(), strict.reset()
    _, reward, terminated, truncated, info = env.step(56)
    assert (reward, terminated, truncated, info["reason"]) == (-1, True, False, "forfeit")
    with pytest.raises(IllegalMoveError):
        strict.step(56)
    assert (strict.game.moves, strict.step(0)[2]) == ([], False)


@pytest.mark.parametrize(("side", "plies"), [("light", 3), ("light", 4), ("dark", 3), ("dark", 4)])
def test_a_ply_limit_is_truncation(side, plies):
    env = gymnasium.make("pearwood/pur-v0", side=side, max_plies=plies)
    assert (episode(env, 1)[-1][1:4], env.game.ply_count) == ((0, False, True), plies)


def test_any_player_can_be_the_opponent_and_its_failure_is_no_reward(tmp_path):
    (tmp_path / "bot.py").write_text("def last(game): return game.legal_moves()[-1]")
    for opponent in f"python:{tmp_path}/bot.py:last", lambda game: game.legal_moves()[-1]:
        with gymnasium.make("pearwood/pur-v0", opponent=opponent, side="dark") as env:
            env.reset()
            assert env.game.moves == ["g1-g2"]
    env = gymnasium.make(NUBIAH, opponent=lambda game: 1 / 0)
    env.reset()
    with pytest.raises(PearwoodError, match="the opponent crashed with ZeroDivisionError"):
        env.step(0)


def test_other_rules_and_positions():
    env = gymnasium.make("pearwood/contra-v0", rules="contra,stall=9", side="dark")
    env.reset(options={"position": "v6/7/3W3/7/7/7/7 d 0"})
    assert (env.game.rules.stall, env.game.moves) == (9, [])
    with pytest.raises(PearwoodError, match="over before the agent's first move"):
        env.reset(options={"position": "3W3/v6/7/7/7/7/7 d 0"})


def test_it_runs_in_a_vector_and_can_be_copied():
    envs = gymnasium.make_vec(NUBIAH, 3, "sync")
    _, info = envs.reset(seed=1)
    for _ in range(40):
        *_, info = envs.step(envs.action_space.sample(tuple(info["action_mask"])))
        assert "forfeit" not in list(info.get("reason", ()))
    for opponent in "random", "level0":
        env = gymnasium.make(NUBIAH, opponent=opponent)
        env.reset(seed=1)
        twin = copy.deepcopy(env)
        assert np.array_equal(env.step(0)[0], twin.step(0)[0])


@pytest.mark.parametrize(
    "options",
    [{"opponent": "level9"}, {"side": "white"}, {"max_plies": 0}, {"seconds": 0}, {"rules": "chess"}],
)
def test_bad_options(options):
    with pytest.raises(PearwoodError):
        gymnasium.make(NUBIAH, **options)
