"""Compiled code checks no bounds, so whatever Python hands it is checked on the way in, in both modes."""

import pickle
import zlib

import numpy as np
import pytest

from pearwood import Game, PearwoodError
from pearwood.compiled.native import MAX_PLY, PASS
from pearwood.compiled.perft import LeafCounter
from pearwood.definition import Piece, definition_of
from pearwood.engine.network import Network, Shape, weight_count
from pearwood.engine.prover import Prover
from pearwood.engine.search import Searcher
from pearwood.engine.transposition import TranspositionTable
from pearwood.engine.weights import load_network, network_for
from pearwood.envs import Batch
from pearwood.envs.compiled import CompiledBatch, CompiledEncoding
from pearwood.envs.encoding import compiled_encoding
from pearwood.games.cublino.layout import NUMBERS
from pearwood.registry import parse_rules

GAMES = ["nubiah", "pur", "contra"]


def board_of(rules):
    return Game(rules).position.new_board()


def network_of(rules):
    return network_for(parse_rules(rules))


def worker(kind, board, rules="pur"):
    worker = kind(board, network_of(rules), TranspositionTable(4096))
    worker.begin({})
    worker.limit(1000, 60)
    return worker


def test_the_editors_pur_board_has_every_cell():
    rules, start = parse_rules("pur"), Game("pur").position
    pieces = {square: Piece(die.player, die.top, die.north) for square, die in start.dice.items()}
    assert definition_of(rules).sketch(rules, pieces, "light") == start


def test_a_board_too_crowded_to_play_on_still_has_a_score():
    pieces = dict.fromkeys(NUMBERS, Piece("light", 6, 3))
    drawn = definition_of("pur").sketch(parse_rules("pur"), pieces, "light")
    assert drawn.score == {"light": 42, "dark": 0}
    assert drawn.score_if_cut_short == {"light": 42, "dark": 42}
    with pytest.raises(PearwoodError, match="at most 7 dice"):
        drawn.new_board()


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize(
    "spoil",
    [
        lambda cells: (cells[:-1], 0, 0),
        lambda cells: (cells + b"\0", 0, 0),
        lambda cells: (b"\xff" + cells[1:], 0, 0),
        lambda cells: (bytes(7) + b"\x08" + bytes(len(cells) - 8), 0, 0),  # no such tile; no such square
        lambda cells: (bytes(index % 8 != 7 for index in range(len(cells))), 0, 0),  # more than the set has
        lambda cells: (cells, 2, 0),
        lambda cells: (cells, -1, 0),
        lambda cells: (cells, 0, -1),
        lambda cells: (cells, 0, 2**31 - 1),
    ],
)
def test_a_board_refuses_an_impossible_state_and_stays_as_it_was(rules, spoil):
    board = board_of(rules)
    board.push(board.codes()[0])
    before = board.state(), board.position_key(), board.codes()
    with pytest.raises(PearwoodError):
        board.load(*spoil(before[0][0]))
    assert (board.state(), board.position_key(), board.codes()) == before


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("code", [-1, 63, PASS, 2**17 - 1, 2**30])
def test_a_board_refuses_a_move_that_is_not_legal(rules, code):
    board = board_of(rules)
    with pytest.raises(PearwoodError):
        board.push(code)
    with pytest.raises(PearwoodError):
        board.name_of(code)


@pytest.mark.parametrize(
    ("rules", "method", "arguments"),
    [
        ("nubiah", "hand", [2]),
        ("nubiah", "sums", [4]),
        ("nubiah", "needs", [-1]),
        ("contra", "steps", [56, 56, 0]),
        ("pur", "steps", [0, 64, 0]),
        ("pur", "steps", [0, 0, 24]),
    ],
)
def test_a_board_refuses_an_index_out_of_range(rules, method, arguments):
    with pytest.raises(PearwoodError, match="must be from"):
        getattr(board_of(rules), method)(*arguments)


def test_a_damaged_pickle_is_refused():
    game = Game("pur")
    vars(game)["_state"] = (game.position.state[0][:20], 0, 0)  # as a damaged pickle would have it
    with pytest.raises(PearwoodError, match="56 cells, not 20"):
        pickle.loads(pickle.dumps(game))


@pytest.mark.parametrize("depth", [-1, MAX_PLY + 1])
def test_perft_stays_within_the_boards_stack(depth):
    with pytest.raises(PearwoodError):
        LeafCounter(Game("contra", "7/7/7/7/7/7/W6 l 0").position.new_board()).count(depth)


@pytest.mark.parametrize("size", [0, 31])
def test_a_table_has_a_bucket(size):
    with pytest.raises(PearwoodError):
        TranspositionTable(size)


def test_weights_must_be_whole_and_of_the_right_game(tmp_path):
    whole = definition_of("pur").network(parse_rules("pur")).read_bytes()
    heading, weights = whole[:30], zlib.decompress(whole[30:])
    for shape in (Shape(1, 128, 1, 1), Shape(1, 100, 1, 1), Shape(0, 128, 1, 1), Shape(1, 1024, 1, 1)):
        with pytest.raises(PearwoodError):
            Network(shape, bytes(2 * weight_count(shape) if shape != (1, 128, 1, 1) else 0))
    other_version, other_width = whole[:4] + b"\1" + whole[5:], whole[:9] + b"\1" + whole[10:]
    cut = heading + zlib.compress(weights[:-2])
    for name, data in enumerate([b"", whole[:-9], cut, other_version, other_width]):
        (tmp_path / str(name)).write_bytes(data)
        with pytest.raises(PearwoodError, match="damaged"):
            load_network(tmp_path / str(name))
    with pytest.raises(PearwoodError, match="inputs"):
        Searcher(board_of("pur"), network_of("nubiah"), TranspositionTable(4096))


@pytest.mark.parametrize(
    "misuse",
    [
        lambda searcher, moves: searcher.set_root(moves, [0], 0),
        lambda searcher, moves: searcher.set_root(moves * 500, [0] * len(moves) * 500, 0),
        lambda searcher, moves: searcher.set_root([2**17 - 1], [0], 0),
        lambda searcher, moves: searcher.best_line(-1, 1, 0),
        lambda searcher, moves: searcher.best_line(0, MAX_PLY + 1, 0),
    ],
)
def test_a_searcher_refuses_a_bad_root(misuse):
    board = board_of("pur")
    searcher = worker(Searcher, board)
    searcher.set_root(board.codes(), [0] * len(board.codes()), 0)
    with pytest.raises(PearwoodError):
        misuse(searcher, board.codes())
    assert searcher.best_line(0, 1, 0)


def test_a_searcher_notices_that_its_board_has_changed():
    board = board_of("pur")
    searcher = worker(Searcher, board)
    searcher.set_root(board.codes()[:1], [0], 0)
    board.push(board.codes()[0])
    with pytest.raises(PearwoodError, match="as it was loaded"):
        searcher.best_line(0, 1, 0)
    board.load(*board.state())
    with pytest.raises(PearwoodError, match="as it was loaded"):
        searcher.best_line(0, 1, 0)
    searcher.begin({})
    with pytest.raises(PearwoodError, match="root move"):
        searcher.best_line(0, 1, 0)


@pytest.mark.parametrize(
    "misuse",
    [
        lambda prover, move: prover.claim(2, 1),
        lambda prover, move: prover.holds([], MAX_PLY),
        lambda prover, move: prover.holds([move, move], 1),
        lambda prover, move: prover.candidates([move, 2**17 - 1]),
        lambda prover, move: prover.candidates([move] * MAX_PLY),
    ],
)
def test_a_prover_refuses_a_bad_question(misuse):
    board = board_of("contra")
    prover = worker(Prover, board, "contra")
    prover.claim(0, 1)
    with pytest.raises(PearwoodError):
        misuse(prover, board.codes()[0])
    assert sorted(prover.candidates([])) == sorted(board_of("contra").codes())


def test_the_size_of_a_batch_cannot_be_set():
    batch = Batch("pur", 64)
    with pytest.raises(AttributeError):
        batch.size = 1
    assert batch.size == len(batch.step(batch.random_actions()).done) == 64


def test_a_batch_is_not_harmed_by_what_becomes_of_its_arrays():
    batch, twin = Batch("contra", 8, seed=1), Batch("contra", 8, seed=1)
    for _ in range(4):
        actions = batch.random_actions()
        step, expected = batch.step(actions), twin.step(twin.random_actions())
        assert all(map(np.array_equal, step, expected))
        for array in (*step, actions):
            array.fill(-1)


def test_a_batch_refuses_memory_of_another_size():
    contra_masks = bytearray(Batch("contra", 4).reset().masks)
    with pytest.raises(PearwoodError, match="the masks must be"):
        compiled_batch("pur").observe(bytearray(4 * 49 * 37), contra_masks, bytearray(4))


def compiled_batch(rules, encoding=None, size=4):
    batch = CompiledBatch(compiled_encoding(encoding or rules), Game(rules).position.new_board, size, 100, 0)
    batch.reset(1)
    return batch


@pytest.mark.parametrize("short", range(7))
def test_a_compiled_batch_measures_every_buffer(short):
    batch = compiled_batch("contra")
    buffers = [batch.random_actions(), *map(bytearray, (4, 4, 4, 4 * 49 * 37, 4 * 197, 4))]
    buffers[short].pop()
    with pytest.raises(PearwoodError, match="bytes long"):
        batch.step(*buffers[:4])
        batch.observe(*buffers[4:])


def test_a_compiled_batch_refuses_shared_boards_and_another_games_encoding():
    board = board_of("pur")
    with pytest.raises(PearwoodError, match="of its own"):
        CompiledBatch(compiled_encoding("pur"), lambda: board, 2, 100, 0)
    with pytest.raises(PearwoodError, match="no action"):
        compiled_batch("pur", "nubiah").observe(*map(bytearray, (4 * 25 * 41, 4 * 57, 4)))


@pytest.mark.parametrize(
    "misuse",
    [
        lambda encoding: encoding.observation(board_of("pur"), 2, 1),
        lambda encoding: encoding.mask(0, {"move": 2**20}),
        lambda encoding: encoding.mask(0, {"move": 4000}),
        lambda encoding: encoding.by_action(2, {"move": 1}),
        lambda encoding: CompiledEncoding(7, 9, bytearray(8), bytearray(4 << 14), bytearray(13)),
        lambda encoding: CompiledEncoding(
            7, 9, bytearray(b"\1") * (4 << 17), bytearray(4 << 14), bytearray(13)
        ),
        lambda encoding: CompiledEncoding(
            7, 9, bytearray(4 << 17), bytearray(b"\xff") * (4 << 14), bytearray(13)
        ),
        lambda encoding: CompiledEncoding(7, 9, bytearray(4 << 17), bytearray(4 << 14), bytearray(2)),
    ],
)
def test_a_compiled_encoding_refuses_what_lies_outside_its_tables(misuse):
    with pytest.raises(PearwoodError):
        misuse(compiled_encoding("pur"))
