"""Perft: counting move sequences by making every move."""

import cython
from cython.cimports.pearwood.compiled.board import Board, check_range
from cython.cimports.pearwood.compiled.native import (
    MAX_MOVES,
    MAX_PLY,
    ONGOING,
    Ints,
    check_signals,
    i32,
    u64,
)

# Deeper counts take the GIL between subtrees, so that Ctrl-C is heard.
UNBROKEN_DEPTH = 4


class LeafCounter:
    def __init__(self, board: Board) -> None:
        self.board = board
        if not cython.compiled:
            self.lists = [[0] * MAX_MOVES for _ in range(MAX_PLY)]

    def count(self, depth: i32) -> int:
        check_range("the depth", depth, 0, MAX_PLY - self.board.ply)
        total: u64 = 0
        if depth == 0:
            return 1
        if depth <= UNBROKEN_DEPTH:
            with cython.nogil:
                total = self.leaves(depth)
            return total
        for move in self.board.codes():
            check_signals()
            self.board.make(move)
            total += self.count(depth - 1)
            self.board.unmake()
        return total

    def leaves(self, depth: i32) -> u64:
        if self.board.verdict() != ONGOING:
            return 0
        moves: Ints = self.lists[depth]
        total: u64 = 0
        index: i32
        for index in range(self.board.legal(moves)):
            self.board.make(moves[index])
            total += self.leaves(depth - 1) if depth > 1 else 1
            self.board.unmake()
        return total
