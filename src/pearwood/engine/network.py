"""A small integer network over a game's active inputs. It scores a position, and says which moves are likely.

    inputs (sparse) -> `width` sums, clipped to 0..4 -> products of pairs -> HIDDEN2, ReLU -> score
                                                               |
    a move's inputs -> the first one's row, times the products, plus a bias for each -> logit

In each run of 32 sums, the first 16 pair with the second 16. Weights are 16-bit, in this order:

    the first layer's bias, then its row for each input                          in units of 1/512
    the second layer's rows and biases; the last layer; its bias, padded to 16   in units of 1/256
    the policy's rows; its bias for each input of a move                         in units of 1/256

A move changes about half of the active inputs, so their rows are summed afresh for each position.
"""

from typing import NamedTuple

import cython
from cython.cimports.pearwood.compiled.board import Board
from cython.cimports.pearwood.compiled.native import (
    BLOCK,
    HIDDEN2,
    MAX_PAIRS,
    Ints,
    Shorts,
    aligned_copy,
    as_shorts,
    forward,
    i32,
    policy,
    shorts_from,
)

from pearwood.errors import PearwoodError

PADDING = 64  # bytes, so that the rows can start where the processor's cache lines do


class Shape(NamedTuple):
    inputs: int
    width: int
    move_inputs: int
    move_rows: int


def weight_count(shape: Shape) -> int:
    pairs = shape.width // 2
    return (
        shape.width * (shape.inputs + 1) + HIDDEN2 * (pairs + 3) + pairs * shape.move_rows + shape.move_inputs
    )


class Network:
    def __init__(self, shape: Shape, weights: bytes) -> None:
        """`weights` are in this machine's byte order."""
        shape = Shape(*map(int, shape))
        if shape.width % BLOCK or shape.width > 2 * MAX_PAIRS or not 0 < min(shape) <= max(shape) < 1 << 16:
            raise PearwoodError(f"no network has {shape}")
        if len(weights) != 2 * weight_count(shape):
            raise PearwoodError(f"{len(weights)} bytes are not the weights of a network of {shape}")
        self.inputs, self.width, self.move_inputs, self.move_rows = shape
        self.memory = bytearray(len(weights) + PADDING)
        self.weights = aligned_copy(self.memory, weights)
        biases_at = weight_count(shape) - shape.move_inputs
        self.move_biases = shorts_from(self.weights, biases_at)
        self.policy_rows = shorts_from(self.weights, biases_at - shape.width // 2 * shape.move_rows)

    def check_board(self, board: Board) -> None:
        needed = board.input_counts()
        found = self.inputs, self.move_inputs, self.move_rows
        if found != needed:
            raise PearwoodError(f"this game's network has {needed} inputs, move inputs and rows, not {found}")

    def score(self, board: Board) -> int:
        """`evaluate`, for Python callers."""
        self.check_board(board)
        memory = bytearray(2 * MAX_PAIRS)
        hidden: Shorts = as_shorts(memory)
        if not cython.compiled:
            hidden = [0] * MAX_PAIRS
        return self.evaluate(board.scratch, board.features(board.scratch), hidden)

    def evaluate(self, active: Ints, count: i32, hidden: Shorts) -> i32:
        """The score for the side to move, where 256 is one in log-odds. The products go to `hidden`."""
        return max(-2500, min(forward(self.weights, self.inputs, self.width, active, count, hidden), 2500))

    def score_moves(self, hidden: Shorts, active: Ints, count: i32, logits: Ints) -> None:
        """A logit for each move, in 256ths, from its inputs and the products of the position."""
        policy(self.policy_rows, self.move_biases, self.width // 2, hidden, active, count, logits)
