import random
import signal
import threading

import pytest

from pearwood import COMPILED, Game, PearwoodError
from pearwood.engine import Engine

PRESETS = ["nubiah", "pur", "contra", "pur-classic", "contra-classic"]
SWITCHED = [
    "nubiah,stuck=lose,repeat=2,stall=6",
    "pur,tip-jump=on,backward=on",
    "pur,jump-turn=off,repeat=0,stall=0",
    "contra,arrival=survive,backward=on",
    "contra,battle=contact,repeat=9,stall=1000",
]
needs_speed = pytest.mark.skipif(not COMPILED, reason="too slow interpreted")


def after_random_moves(rules, plies, seed=1):
    game, chance = Game(rules), random.Random(seed)
    while len(game.moves) < plies:
        if game.play(chance.choice(sorted(game.legal_moves()))).outcome:
            game.undo()
            break
    return game


def facts(found):
    return found.line, found.score, found.nodes, found.depth


@pytest.mark.parametrize("rules", PRESETS + SWITCHED)
def test_lines_are_legal_and_the_game_is_untouched(rules):
    game = after_random_moves(rules, 12)
    before = game.position, game.moves
    found = Engine(seed=1).search(game, nodes=2000, lines=3)
    assert (game.position, game.moves) == before
    assert len({variation.move for variation in found.variations}) == 3
    chances = [variation.score.chance for variation in found.variations]
    assert chances == sorted(chances, reverse=True)
    assert found.score.player == game.turn
    for variation in found.variations:
        played = game.copy()
        assert [played.play(move).move for move in variation.line] == variation.line


@pytest.mark.parametrize("level", [1, 4, 8])
def test_the_same_nodes_and_seed_give_the_same_result_whatever_came_before(level):
    game = after_random_moves("pur", 20)
    used = Engine(level, seed=5)
    used.search(after_random_moves("pur", 19), seconds=0.02)
    assert facts(used.search(game, nodes=3000)) == facts(Engine(level, seed=5).search(game, nodes=3000))


@pytest.mark.parametrize("level", range(1, 9))
def test_games_vary_with_the_seed(level):
    assert len({Engine(level, seed).search(Game("nubiah"), nodes=300).move for seed in range(12)}) > 1


def test_limits():
    engine = Engine(seed=1)
    assert engine.search(Game("contra"), nodes=1500).nodes == 1500
    assert engine.search(Game("contra"), depth=3).depth == 3
    assert engine.search(Game("contra"), nodes=1).depth == 1
    assert engine.search(Game("contra"), seconds=1e-9).move in Game("contra").legal_moves()


@pytest.mark.parametrize("threads", [1, 2])
def test_stopping_ends_an_endless_search(threads):
    engine, stop = Engine(threads=threads), threading.Event()
    for ask in (engine.stop, stop.set):
        found = engine.search(
            Game("nubiah"),
            seconds=float("inf"),
            stop=stop,
            report=lambda found, ask=ask: found.depth > 1 and ask(),
        )
        assert found.move in Game("nubiah").legal_moves()


def test_ctrl_c_reaches_a_search_and_the_engine_works_afterwards():
    engine = Engine()

    def interrupt(found):
        if found.depth == 1:
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        engine.search(Game("pur"), seconds=float("inf"), report=interrupt)
    assert engine.search(Game("pur"), depth=2).depth == 2


@pytest.mark.parametrize("level", range(1, 9))
def test_every_level_takes_a_win_in_one(level):
    found = Engine(level, seed=1).search(Game("contra", "v6/3W3/7/7/7/7/W6 l 0"), nodes=500)
    assert (found.move, found.score.win_in, str(found.score)) == ("d6-d7", 1, "light wins in 1")
    assert (found.score.seen_by("dark").win_in, found.score.seen_by("dark").chance) == (-1, 0)


@pytest.mark.parametrize("level", range(1, 9))
def test_no_level_finishes_pur_into_a_loss(level):
    game = Game("pur", "AAAAAA1/6A/7/7/v6/7/1vvvvvv l 0")
    assert game.preview("g6-g7").outcome.winner == "dark"
    for seed in range(5):
        assert Engine(level, seed).search(game, nodes=300).move != "g6-g7"


def test_the_leader_in_pur_takes_a_stall_and_the_trailer_avoids_it():
    board = "WWWWWW1/7/7/6W/vvv4/7/3aaaa"
    assert Engine(seed=1).search(Game("pur", f"{board} l 39"), nodes=500).score.win_in == 1
    trailing = Game("pur", f"{board} d 39")
    assert not trailing.preview(Engine(seed=1).search(trailing, nodes=500).move).outcome


def test_a_losing_side_takes_a_draw_by_repetition():
    game = Game("contra", "v6/7/7/7/3W3/7/WWW4 l 0")
    for move in ["d3-e3", "a7-b7", "e3-d3", "b7-a7", "d3-e3", "a7-b7", "e3-d3"]:
        game.play(move)
    assert game.preview(Engine(seed=1).search(game, nodes=3000).move).outcome.reason == "repetition"


def test_a_forced_pass_is_found():
    found = Engine(seed=1).search(Game("contra", "7/7/7/v6/Wv5/7/7 l 0"), nodes=100)
    assert found.move == "pass"


@needs_speed
@pytest.mark.parametrize("rules", PRESETS + SWITCHED[1:])
def test_the_engine_beats_random_moves(rules):
    chance = random.Random(1)
    for engine_side in ("light", "dark"):
        game, engine = Game(rules), Engine(seed=1)
        while not game.outcome and len(game.moves) < 2000:
            mine = game.turn == engine_side
            game.play(engine.search(game, nodes=3000).move if mine else chance.choice(game.legal_moves()))
        assert game.outcome.winner == engine_side


@needs_speed
def test_a_hopeless_side_does_not_drag_pur_out():
    # Light can only wait for dark's dice to leave; dark could shuffle 39 plies before each step forward.
    game, engine = Game("pur", "WWWvWWW/3W3/7/7/aaaaaa1/7/7 d 0"), Engine(seed=1)
    while not game.outcome:
        game.play(engine.search(game, nodes=20_000).move)
    assert game.outcome.winner == "light"
    assert len(game.moves) < 80


@pytest.mark.parametrize(
    "call",
    [
        lambda: Engine(level=-1),
        lambda: Engine(level="8"),
        lambda: Engine(seed="x"),
        lambda: Engine(threads=0),
        lambda: Engine(hash_mb=-1),
        lambda: Engine().search("pur"),
        lambda: Engine().search(Game("pur"), seconds=float("nan")),
        lambda: Engine().search(Game("pur"), seconds=-1),
        lambda: Engine().search(Game("pur"), nodes=0),
        lambda: Engine().search(Game("pur"), depth=10**30),
        lambda: Engine().search(Game("pur"), lines=0),
        lambda: Engine().search(Game("contra", "W6/7/7/v6/7/7/7 d 0")),
    ],
)
def test_bad_input(call):
    with pytest.raises(PearwoodError):
        call()


def test_a_reseeded_engine_plays_differently():
    engine, moves = Engine(level=1, seed=1), set()
    for _ in range(20):
        engine.reseed()
        moves.add(engine.search(Game("nubiah")).move)
    assert len(moves) > 1
