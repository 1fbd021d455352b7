"""The prover against plain minimax over Game, which applies repetition and stall as a referee does."""

import random
from collections import Counter

import pytest

from pearwood import COMPILED, Game
from pearwood.engine import Engine, solve

pytestmark = pytest.mark.skipif(not COMPILED, reason="too slow interpreted")

RULES = [
    "nubiah",
    "nubiah,stuck=lose",
    "nubiah,repeat=2,stall=5",
    "pur",
    "pur-classic,repeat=2",
    "pur,backward=on,repeat=2,stall=4",
    "pur,stall=3",
    "contra",
    "contra-classic",
    "contra,backward=on,repeat=2,stall=6",
    "contra,arrival=survive,stall=2",
]


def forces(game, player, draw_will_do, plies):
    if game.outcome:
        return game.outcome.winner == player or (draw_will_do and not game.outcome.winner)
    if not plies:
        return False

    def after(move):
        game.play(move)
        forced = forces(game, player, draw_will_do, plies - 1)
        game.undo()
        return forced

    return (any if game.turn == player else all)(map(after, game.legal_moves()))


def brute_force(game, deepest):
    mover, opponent = ("light", "dark") if game.turn == "light" else ("dark", "light")
    for plies in range(1, deepest + 1):
        for player, value in ((mover, "win"), (opponent, "loss")):
            if forces(game, player, False, plies):
                return value, plies
        if forces(game, mover, True, plies) and forces(game, opponent, True, plies):
            return "draw", plies
    return "unknown", None


def near_the_end(rules, seed, most_plies):
    """A loosely played game, taken back a little from its end. It keeps its past."""
    game, chance, engine = Game(rules), random.Random(seed), Engine(2, seed)
    while not game.outcome:
        game.play(engine.search(game).move if chance.random() < 0.7 else chance.choice(game.legal_moves()))
    for _ in range(min(chance.randint(1, most_plies), len(game.moves))):
        game.undo()
    return game


def test_solve_agrees_with_brute_force():
    values = Counter()
    for rules in RULES:
        for seed in range(40):
            game = near_the_end(rules, seed, 5)
            deepest = 4 if rules.startswith("pur") else 5
            proof = solve(game, depth=deepest)
            expected = brute_force(game, deepest)
            assert proof.value == expected[0], (rules, seed)
            values[proof.value] += 1
            if proof.value in ("win", "loss"):
                assert proof.plies == expected[1], (rules, seed)
            mover = game.turn
            for move in proof.line:
                game.play(move)
            if proof.value != "unknown":
                assert {mover: "win", None: "draw"}.get(game.outcome.winner, "loss") == proof.value
    assert min(values[value] for value in ("win", "loss", "draw", "unknown")) >= 3, values


@pytest.mark.parametrize("rules", ["nubiah", "pur", "contra", "pur-classic", "contra-classic"])
def test_the_engine_converts_a_proven_win_within_its_distance(rules):
    converted = 0
    for seed in range(25):
        game = near_the_end(rules, seed, 12)
        proof = solve(game, nodes=100_000)
        if proof.value != "win":
            continue
        winner, engine, last_ply = game.turn, Engine(seed=seed), len(game.moves) + proof.plies
        while not game.outcome:
            if game.turn == winner:
                game.play(engine.search(game, nodes=400_000).move)
            else:
                game.play(solve(game, nodes=2_000_000).line[0])
        assert (game.outcome.winner, len(game.moves)) == (winner, last_ply), seed
        converted += 1
    assert converted >= 3


def test_a_stall_that_comes_first_turns_a_win_into_a_draw():
    board = "1v5/1W5/7/7/7/7/7"  # light needs a step aside before the step forward
    assert solve(Game("contra,stall=1", f"{board} l 0"), depth=4).value == "draw"


def test_running_out_gives_unknown():
    proof = solve(Game("pur"), nodes=5000)
    assert (proof.value, proof.plies, proof.line) == ("unknown", None, [])
    assert solve(Game("nubiah"), seconds=0.05).value == "unknown"


def test_a_finished_game_is_solved_in_no_plies():
    proof = solve(Game("contra", "W6/7/7/v6/7/7/7 d 0"))
    assert (proof.value, proof.plies, proof.line) == ("loss", 0, [])
