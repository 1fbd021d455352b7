"""A move is its square, from 0 to 8. `marks` has light's squares in bits 0 to 8, and dark's in 9 to 17."""

import cython
from cython.cimports.pearwood.compiled.board import Board
from cython.cimports.pearwood.compiled.native import MAX_PLY, ONGOING, PASS, Ints, i32, scramble, u64

from pearwood.values import Move

SQUARES = [file + rank for rank in "123" for file in "abc"]
LINES = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124]


class TrioBoard(Board):
    def __init__(self, repeat: i32, stall: i32) -> None:
        super().__init__(9, repeat, stall)
        if not cython.compiled:
            self.marks = [0] * (MAX_PLY + 2)

    def generate(self, moves: Ints) -> i32:
        count: i32 = 0
        square: i32
        for square in range(9):
            if not self.marks[self.ply] >> square & 0o1001:
                moves[count] = square
                count += 1
        return count

    def make(self, move: i32) -> None:
        self.marks[self.ply + 1] = self.marks[self.ply] | (0 if move == PASS else 1 << move + 9 * self.side)
        self.quiets[self.ply + 1] = 0
        self.ply += 1
        self.side ^= 1

    def verdict(self) -> i32:
        line: i32
        for line in range(8):
            if self.marks[self.ply] >> 9 * (1 - self.side) & LINES[line] == LINES[line]:
                return -1
        return ONGOING

    def key(self) -> u64:
        return scramble(2 * self.marks[self.ply] + self.side)

    def pieces(self, found: Ints) -> i32:
        count: i32 = 0
        mark: i32
        for mark in range(18):
            if self.marks[self.ply] >> mark & 1:
                found[count] = mark % 9 << 6 | 1 + mark // 9
                count += 1
        return count

    def set_cells(self, cells: bytes) -> None:
        self.marks[0] = sum([1 << square + 9 * (cell == 2) for square, cell in enumerate(cells) if cell])

    def spell(self, move: i32) -> object:
        return Move(SQUARES[move])

    def input_count(self) -> i32:
        return 2

    def features(self, active: Ints) -> i32:
        active[0] = self.side
        return 1
