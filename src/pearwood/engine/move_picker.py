"""Move ordering: the table's move first, then by a prior made of the policy, history and the killer move."""

import cython
from cython.cimports.pearwood.compiled.board import Board
from cython.cimports.pearwood.compiled.native import MAX_MOVES, MAX_PLY, SLOTS, Ints, as_shorts, flag, i32


class MovePicker:
    """Holds a list of moves for each ply, and hands out the likeliest first."""

    def __init__(self, board: Board) -> None:
        self.board = board
        # Butterfly history, by side and slot; then continuation history, by a hash that adds the move before.
        self.history_memory = bytearray(2 * 10 * SLOTS)
        self.history = as_shorts(self.history_memory)
        if not cython.compiled:
            self.previous_moves = [0] * (MAX_PLY + 2)  # the move that led to each ply
            self.killers = [0] * (MAX_PLY + 2)
            self.moves = [[0] * MAX_MOVES for _ in range(MAX_PLY)]
            self.scores = [[0] * MAX_MOVES for _ in range(MAX_PLY)]

    def put_first(self, move: i32, ply: i32, count: i32) -> flag:
        """Brings `move` to the front of the list, if it is there."""
        moves: Ints = self.moves[ply]
        index: i32
        for index in range(count):
            if moves[index] == move:
                moves[index] = moves[0]
                moves[0] = move
                return True
        return False

    def add_history(self, ply: i32, count: i32, weight: i32, killer_bonus: i32) -> None:
        """Adds to each move's score what the search has learnt of it so far. `weight` is in 1024ths."""
        index: i32
        for index in range(count):
            move: i32 = self.moves[ply][index]
            bonus: i32 = killer_bonus if move == self.killers[ply] else 0
            self.scores[ply][index] += (self.history_score(move, ply) * weight >> 10) + bonus

    def pick(self, ply: i32, index: i32, count: i32) -> i32:
        """A step of selection sort: brings the best move from `index` on to `index`, and returns it."""
        moves: Ints = self.moves[ply]
        scores: Ints = self.scores[ply]
        best: i32 = index
        top: i32 = scores[index]
        other: i32
        for other in range(index + 1, count):
            if scores[other] > top:
                best = other
                top = scores[other]
        moves[index], moves[best] = moves[best], moves[index]
        scores[index], scores[best] = top, scores[index]
        return moves[index]

    def record_cutoff(self, ply: i32, index: i32, depth: i32) -> None:
        """The move at `index` refuted the position, and those before it did not."""
        bonus: i32 = min(32 * depth * depth, 1200)
        self.killers[ply] = self.moves[ply][index]
        self.update_history(self.moves[ply][index], ply, bonus)
        tried: i32
        for tried in range(index):
            self.update_history(self.moves[ply][tried], ply, -bonus)

    def history_score(self, move: i32, ply: i32) -> i32:
        slot: i32 = move & SLOTS - 1
        return self.history[self.board.side * SLOTS + slot] + self.history[self.continuation_index(slot, ply)]

    def update_history(self, move: i32, ply: i32, bonus: i32) -> None:
        """History gravity: an entry changes the less, the nearer it is to its bounds."""
        slot: i32 = move & SLOTS - 1
        at: i32 = self.board.side * SLOTS + slot
        self.history[at] += bonus - (self.history[at] * abs(bonus) >> 13)
        at = self.continuation_index(slot, ply)
        self.history[at] += bonus - (self.history[at] * abs(bonus) >> 13)

    def continuation_index(self, slot: i32, ply: i32) -> i32:
        pair: i32 = (self.previous_moves[ply] & SLOTS - 1) * 1237 + slot
        return 2 * SLOTS + (pair * 2 + self.board.side & 8 * SLOTS - 1)
