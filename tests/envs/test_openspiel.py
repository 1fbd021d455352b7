import pickle
import random

import numpy as np
import pytest

from pearwood import Game, PearwoodError
from pearwood.envs import Encoding
from tests.extras import NO_OPENSPIEL, WHY_NO_OPENSPIEL

if NO_OPENSPIEL:
    pytest.skip(WHY_NO_OPENSPIEL, allow_module_level=True)

import pyspiel

import pearwood.envs.openspiel  # noqa: F401

NAMES = {
    "nubiah": "pearwood_nubiah",
    "pur": "pearwood_pur",
    "contra": "pearwood_contra",
    "pur-classic": "pearwood_pur(jump_turn=off,tip_jump=on)",
    "contra-classic": "pearwood_contra(battle=contact,arrival=survive)",
    "nubiah,stuck=lose,stall=5": "pearwood_nubiah(stuck=lose,stall=5)",
    "nubiah,tiles=0012": "pearwood_nubiah(tiles_text='0012')",
}


@pytest.mark.parametrize("name", NAMES.values())
def test_openspiels_own_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize("rules", NAMES)
def test_it_agrees_with_game(rules):
    spiel, encoding = pickle.loads(pickle.dumps(pyspiel.load_game(NAMES[rules]))), Encoding(rules)
    for seed in range(3):
        state, game, chance = spiel.new_initial_state(), Game(rules), random.Random(seed)
        while not game.outcome:
            actions = state.legal_actions()
            assert sorted(map(state.action_to_string, actions)) == sorted(game.legal_moves())
            assert (str(state), state.current_player()) == (str(game.position), game.turn == "dark")
            assert np.array_equal(
                state.observation_tensor(), encoding.observation(game).transpose(2, 0, 1).ravel()
            )
            action = chance.choice(actions)
            game.play(state.action_to_string(action))
            state = state.child(action)
        assert state.is_terminal()
        assert state.returns() == {"1-0": [1, -1], "0-1": [-1, 1], "1/2-1/2": [0, 0]}[game.outcome.result]
        assert pickle.loads(pickle.dumps(state)).returns() == state.returns()


def test_an_illegal_action_is_refused_and_changes_nothing():
    state = pyspiel.load_game("pearwood_nubiah").new_initial_state()
    with pytest.raises(PearwoodError):
        state.apply_action(56)
    assert (state.history(), str(state)) == ([], str(Game("nubiah").position))


def test_the_ply_limit_ends_a_game_without_an_outcome():
    state = pyspiel.load_game("pearwood_nubiah(max_plies=1)").new_initial_state().child(0)
    assert (state.is_terminal(), state.returns(), state.game.outcome) == (True, [0, 0], None)


def test_a_tile_set_keeps_its_blanks_in_the_games_name():
    spiel = pyspiel.load_game("pearwood_nubiah", {"tiles_text": "0021"})
    assert str(pyspiel.load_game(str(spiel)).rules) == "nubiah,tiles=0012"
    with pytest.raises(PearwoodError, match="tiles_text"):
        pyspiel.load_game("pearwood_nubiah(tiles=0012)")  # which it would take for 12


def test_a_program_that_passes_on_every_switch_still_gets_the_standard_game():
    switches = ",".join(f"{name}={value}" for name, value in Game("nubiah").rules.switches.items())
    with pytest.warns(UserWarning, match="tiles=123456 is ignored"):
        assert str(pyspiel.load_game(f"pearwood_nubiah({switches})").rules) == "nubiah"


def test_a_bad_switch_is_refused():
    with pytest.raises(PearwoodError, match="repeat"):
        pyspiel.load_game("pearwood_pur(repeat=1)")


@pytest.mark.parametrize("rules", ["nubiah", "pur", "contra"])
def test_every_action_has_a_name_of_its_own_whether_or_not_it_is_legal(rules):
    spiel, chance = pyspiel.load_game(NAMES[rules]), random.Random(1)
    first = spiel.new_initial_state()
    for player in range(2):
        names = {first.action_to_string(player, action) for action in range(spiel.num_distinct_actions())}
        assert len(names) == spiel.num_distinct_actions()
        assert "pass" in names
        assert not any(name.startswith("action") for name in names)
    state, moves = first.clone(), []
    while not state.is_terminal():
        state.apply_action(chance.choice(state.legal_actions()))
    for played, ply in zip(state.full_history(), state.game.plies, strict=True):
        name, squares = state.action_to_string(played.player, played.action), ply.move.split("-")
        if rules == "pur" and ply.move != "pass":  # a path depends on the dice that stand there
            face = "4-6" if ply.events[-1].after.top > 3 else "1-3"
            assert name in (ply.move, f"{squares[0]}-{squares[-1]} ({face} up)")
        else:
            assert name == ply.move
        moves.append(name)
    assert len(moves) > 8


def test_information_states_tell_start_positions_apart():
    spiel = pyspiel.load_game("pearwood_contra")
    starts = [None, "v6/7/7/7/7/7/W6 l 0", "1v5/7/7/7/7/7/W6 l 0"]
    states = [spiel.new_initial_state(start) for start in starts]
    assert len({state.information_state_string(0) for state in states}) == 3
    after = [state.child(0).information_state_string(1) for state in states]
    assert after == ["0", f"{starts[1]}: 0", f"{starts[2]}: 0"]


@pytest.mark.parametrize("rules", ["nubiah", "pur", "contra"])
def test_openspiels_compiled_mcts_plays_through_the_base_classs_step(rules):
    spiel = pyspiel.load_game(f"{NAMES[rules]}(max_plies=12)")
    bot = pyspiel.MCTSBot(spiel, pyspiel.RandomRolloutEvaluator(1, 1), 2, 10, 100, True, 1, False)
    state = spiel.new_initial_state()
    while not state.is_terminal():
        state.apply_action(pyspiel.Bot.step(bot, state))
    assert state.game.ply_count > 4
