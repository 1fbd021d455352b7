import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, seed_test

from pearwood import Game, IllegalMoveError, MoveError, PearwoodError
from pearwood.envs import Batch, Encoding
from pearwood.envs.pettingzoo import env

PRESETS = ["nubiah", "pur", "contra", "pur-classic", "contra-classic"]
RULES = [
    *PRESETS,
    "nubiah,stuck=lose,repeat=2,stall=6",
    "nubiah,tiles=0012",
    "pur,tip-jump=on,backward=on,repeat=2",
    "pur-classic,backward=on,stall=4",
    "contra,backward=on,repeat=2,stall=0",
]


def random_game(rules, seed, plies=150):
    """The game in each of its positions, the last one too."""
    game, chance = Game(rules), random.Random(seed)
    yield game
    while not game.outcome and len(game.moves) < plies:
        game.play(chance.choice(game.legal_moves()))
        yield game


def reward_for(game, player):
    winner = game.outcome and game.outcome.winner
    return 0 if not winner else 1 if winner == player else -1


@pytest.mark.parametrize("rules", RULES)
def test_every_legal_move_has_an_action_of_its_own(rules):
    encoding = Encoding(rules)
    for seed in range(3):
        for game in random_game(rules, seed):
            actions = encoding.legal_actions(game)
            assert sorted(actions.values()) == sorted(game.legal_moves())
            assert np.flatnonzero(encoding.mask(game)).tolist() == sorted(actions)
            assert all(0 <= action < encoding.action_count for action in actions)


def test_the_documented_actions():
    assert Encoding("nubiah").action(Game("nubiah"), "6@e2") == 7 * 1 + 6
    assert Encoding("contra").action(Game("contra"), "b1-b2") == 4 * 1 + 0
    dark_to_move = Game("pur", "vvvvvvv/7/7/7/7/7/WWWWWWW d 0")
    assert Encoding("pur").action(dark_to_move, "f7-f6") == 2 * (49 * 1 + 8) + 0  # it lands on a 3
    assert Encoding("contra").action(Game("contra", "7/7/7/v6/Wv5/7/7 l 0"), "pass") == 196


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("viewer", ["light", "dark"])
def test_an_observation_holds_the_whole_position(rules, viewer):
    encoding = Encoding(rules)
    for game in random_game(rules, 1, plies=60):
        expected = np.zeros(encoding.shape, np.int8)
        plane, position = encoding.planes.index, game.position
        whose = {player: "my" if player == viewer else "their" for player in ("light", "dark")}
        for square, piece in (position.tiles if rules.startswith("nubiah") else position.dice).items():
            row, column = int(square[1]) - 1, "abcdefg".index(square[0])
            if rules.startswith("nubiah"):
                marks = [f"{whose[piece.player]} {piece.pips}"] if piece else []
            else:
                far, right = (piece.north, piece.east) if viewer == "light" else (piece.south, piece.west)
                row, column = (row, column) if viewer == "light" else (6 - row, 6 - column)
                marks = [f"{whose[piece.player]} top {piece.top}", f"far face {far}", f"right face {right}"]
            expected[row, column, [plane(mark) for mark in marks]] = 1
        for player, hand in getattr(position, "hands", {}).items():
            for pips in hand:
                expected[..., plane(f"{whose[player]} {pips} in hand")] += 1
        bits = [position.quiet >> bit & 1 for bit in range(10)]
        expected[..., -13:] = [viewer == "light", viewer == game.turn, game.occurrences - 1, *bits]
        assert np.array_equal(encoding.observation(game, viewer), expected)


def test_one_encoding_shows_the_hands_of_any_tile_set():
    encoding, batch = Encoding("nubiah,tiles=6"), Batch("nubiah,tiles=0012", 1)
    assert (encoding.shape, encoding.action_count) == ((5, 5, 41), 57)
    for planes in encoding.observation(Game("nubiah,tiles=0012")), batch.reset().observations[0]:
        assert planes[2, 2, 14:28].tolist() == [2, 1, 1, 0, 0, 0, 0] * 2


def test_nubiahs_eight_symmetries_commute_with_play():
    encoding = Encoding("nubiah")
    assert len({symmetry.action(1) + 100 * symmetry.action(15) for symmetry in encoding.symmetries}) == 8
    for symmetry in encoding.symmetries:
        game, image, chance = Game("nubiah"), Game("nubiah"), random.Random(1)
        while not game.outcome:
            action = chance.choice(list(encoding.legal_actions(game)))
            game.play(encoding.move(game, action))
            image.play(encoding.move(image, symmetry.action(action)))
            assert np.array_equal(
                symmetry.observation(encoding.observation(game)), encoding.observation(image)
            )
            assert np.array_equal(symmetry.policy(encoding.mask(game)), encoding.mask(image))
        assert image.outcome == game.outcome


def test_cublinos_mirror_is_a_game_of_left_handed_dice():
    encoding, game = Encoding("contra"), Game("contra", "v6/7/7/7/7/7/1W5 l 0")
    identity, mirror = encoding.symmetries
    assert (identity.real, mirror.real) == (True, False)

    def faces(observation, column):
        return [encoding.planes[plane] for plane in np.flatnonzero(observation[0, column, :24])]

    assert faces(encoding.observation(game), 1) == ["my top 6", "far face 4", "right face 2"]
    assert faces(mirror.observation(encoding.observation(game)), 5) == [
        "my top 6",
        "far face 4",
        "right face 5",
    ]
    assert mirror.action(encoding.action(game, "b1-c1")) == 4 * 5 + 3
    game.play("b1-c1")  # in the mirror a tip to the left, which brings the right face up
    after = mirror.observation(encoding.observation(game, "light"))
    assert faces(after, 4) == ["my top 5", "far face 4", "right face 1"]


def test_purs_mirror_takes_moves_to_their_mirror_images():
    encoding = Encoding("pur")
    mask = encoding.mask(Game("pur"))
    assert np.array_equal(encoding.symmetries[1].policy(mask), mask)
    assert encoding.symmetries[1].action(2 * (49 * 0 + 16) + 1) == 2 * (49 * 6 + 18) + 1


@pytest.mark.parametrize("rules", RULES)
def test_a_batch_agrees_with_game(rules):
    batch, encoding = Batch(rules, 4, seed=1, max_plies=140), Encoding(rules)
    step, games, ended = batch.reset(), [Game(rules) for _ in range(4)], 0
    for _ in range(420):
        actions = batch.random_actions()
        step = batch.step(actions)
        for index, game in enumerate(games):
            mover = game.play(encoding.move(game, actions[index])).player
            cut = not game.outcome and len(game.moves) == 140
            assert (step.done[index], step.truncated[index]) == (bool(game.outcome) or cut, cut)
            assert step.rewards[index] == reward_for(game, mover)
            if step.done[index]:
                game = games[index] = Game(rules)
                ended += 1
            assert (batch.position(index), step.players[index]) == (game.position, game.turn == "dark")
            assert np.array_equal(step.observations[index], encoding.observation(game))
            assert np.array_equal(step.masks[index], encoding.mask(game))
    assert ended >= 12


def test_later_steps_never_write_over_what_is_still_held():
    batch = Batch("contra", 3, seed=1)
    held = []
    for _ in range(6):
        step = batch.step(batch.random_actions())
        for part in (step.observations[1:, ::2], memoryview(step.masks)):
            held.append((part, np.array(part)))
    assert all(np.array_equal(part, original) for part, original in held)


def test_a_batch_repeats_by_seed_and_openings_never_end_a_game():
    def first(seed):
        return Batch("nubiah,stall=2", 50, seed, opening_plies=30).reset()

    assert np.array_equal(first(1).observations, first(1).observations)
    assert not np.array_equal(first(1).observations, first(2).observations)
    assert first(1).masks.any(axis=1).all()
    assert not first(1).observations[..., -9].any()  # no quiet count of 2


@pytest.mark.parametrize(
    "actions", [[0, 56], [0, -1], [0, 2**32], [0], [0.0, 1.0], "ab", None, [[0], [0, 1]]]
)
def test_a_bad_batch_step_changes_no_game(actions):
    batch = Batch("nubiah", 2)
    with pytest.raises(PearwoodError):
        batch.step(actions)
    assert batch.position(0) == batch.position(1) == Game("nubiah").position


@pytest.mark.filterwarnings(
    "ignore:.*[Oo]bservation"
)  # its advice against dict observations, which masks need
@pytest.mark.parametrize("preset", PRESETS)
def test_pettingzoos_own_tests(preset):
    api_test(env(preset), num_cycles=200)
    seed_test(lambda: pettingzoo.make("aec", f"pearwood/{preset.replace('-', '_')}-v0"), num_cycles=200)


@pytest.mark.parametrize("rules", RULES)
def test_pettingzoo_agrees_with_game(rules):
    zoo, encoding = env(rules, max_plies=200), Encoding(rules)
    for seed in range(3):
        zoo.reset()
        game, chance = Game(rules), random.Random(seed)
        for agent in zoo.agent_iter():
            seen, reward, terminated, truncated, _ = zoo.last()
            player = "light" if agent == "player_0" else "dark"
            assert (terminated, truncated) == (
                bool(game.outcome),
                not game.outcome and len(game.moves) == 200,
            )
            assert reward == reward_for(game, player)
            assert np.array_equal(seen["observation"], encoding.observation(game, player))
            if terminated or truncated:
                assert not seen["action_mask"].any()
                zoo.step(None)
                continue
            assert (player, seen["action_mask"].dtype) == (game.turn, np.int8)
            assert np.array_equal(seen["action_mask"], encoding.mask(game))
            move = chance.choice(game.legal_moves())
            zoo.step(np.int64(encoding.action(game, move)))
            game.play(move)


def test_a_ply_limit_is_truncation_and_no_draw():
    zoo = env("nubiah", max_plies=1)
    zoo.step(0)
    assert zoo.last()[1:] == (0, False, True, {})


@pytest.mark.parametrize("action", [56, -1, 10**9, 1.5, "6@a2", None])
def test_an_illegal_action_changes_nothing(action):
    zoo = env("nubiah")
    with pytest.raises(MoveError):
        zoo.step(action)
    assert (zoo.agent_selection, zoo.game.moves, zoo.last()[1:4]) == ("player_0", [], (0, False, False))


@pytest.mark.parametrize("preset", PRESETS[:2])
def test_rendering_and_copying(preset):
    zoo = env(preset, render_mode="rgb_array")
    twins = copy.deepcopy(zoo), pickle.loads(pickle.dumps(zoo))
    zoo.step(zoo.action_space("player_0").sample(zoo.last()[0]["action_mask"]))
    after = zoo.render()
    assert (after.dtype, after.shape[2]) == (np.uint8, 3)
    assert not any(np.array_equal(twin.render(), after) for twin in twins)
    assert env(preset, render_mode="ansi").render() == str(Game(preset))


@pytest.mark.parametrize(
    ("missing", "code", "extra"),
    [
        ("numpy", "from pearwood.envs import Batch", "batch"),
        ("numpy", "import pearwood.envs.pettingzoo", "pettingzoo"),
        ("pettingzoo", "import pearwood.envs.pettingzoo", "pettingzoo"),
        ("gymnasium", "import pearwood.envs.gymnasium", "gymnasium"),
        ("pyspiel", "import pearwood.envs.openspiel", "openspiel"),
    ],
)
def test_a_missing_extra_says_how_to_install_it(missing, code, extra):
    program = f"import sys; sys.modules[{missing!r}] = None; {code}"
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert f"pip install '.[{extra}]'" in run.stderr.splitlines()[-1]


def test_an_encoding_refuses_another_game():
    with pytest.raises(PearwoodError, match="a Game of pur"):
        Encoding("pur").mask(Game("contra"))
    with pytest.raises(IllegalMoveError):
        Encoding("pur").action(Game("pur"), "a1-a3")
