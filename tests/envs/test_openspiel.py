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
