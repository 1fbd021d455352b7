"""Exact answers to "can this side force that result within so many plies?".

This is a depth-limited AND/OR search with no forward pruning, so both yes and no are proofs. The table must
not confuse positions whose pasts matter, which is the graph history interaction problem:

- Where a stall is within reach, the quiet count is part of the key.
- Where repetition is a draw, a fastest win never returns to a position. A search for wins can then
  ignore its own path, and need only avoid the positions that the game's past has all but used up.
- Otherwise (a search for a draw, or a scored game) the key holds every position that could still recur.
"""

import cython
from cython.cimports.pearwood.compiled.board import check_range
from cython.cimports.pearwood.compiled.native import (
    LOWER,
    MAX_PLY,
    NO_MOVE,
    ONGOING,
    UPPER,
    entry_bound,
    entry_depth,
    entry_move,
    flag,
    i32,
    scramble,
    u64,
)
from cython.cimports.pearwood.engine.worker import SearchWorker


class Prover(SearchWorker):
    def claim(self, claimant: i32, min_verdict: i32) -> None:
        """From now on the question is whether side `claimant` gets `min_verdict` (0 or 1) or better."""
        check_range("the claimant", claimant, 0, 1)
        check_range("the verdict claimed", min_verdict, 0, 1)
        self.claimant = claimant
        self.min_verdict = min_verdict
        self.path_dependent = self.board.repeat != 0 and (self.board.scored or min_verdict == 0)
        self.salt = scramble(self.repetitions_hash ^ 2 * claimant + min_verdict)
        if not cython.compiled:
            self.path_hashes = [0] * (MAX_PLY + 2)
        self.path_hashes[0] = 0

    def holds(self, line: list[int], depth: i32) -> bool:
        """Whether the claim holds within `depth` plies after `line`. Meaningless once `stopped`."""
        check_range("the depth", depth, 0, MAX_PLY - 1 - len(line))
        self.make_line(line)
        ply: i32 = len(line)
        with cython.nogil:
            forced: flag = self.forces(depth, ply)
        self.unmake_line()
        return forced

    def candidates(self, line: list[int]) -> list[int]:
        """The legal moves after `line`, the likeliest first."""
        self.make_line(line)
        ply: i32 = len(line)
        count: i32 = self.board.legal(self.picker.moves[ply])
        self.evaluate()
        self.order_moves(ply, count, True)
        index: i32
        moves = [self.picker.pick(ply, index, count) for index in range(count)]
        self.unmake_line()
        return moves

    def make_move(self, move: i32, ply: i32) -> None:
        SearchWorker.make_move(self, move, ply)
        # A path's hash sums the keys of the positions that can recur; 62 bits, so that nothing wraps.
        path_hash: u64 = self.path_hashes[ply] + (scramble(self.keys[ply]) >> 2)
        recurs: flag = self.path_dependent and (self.board.quiets[ply + 1] != 0 or self.board.reversible)
        self.path_hashes[ply + 1] = path_hash - (path_hash >> 62 << 62) if recurs else 0

    def meets_claim(self, verdict: i32) -> flag:
        return (verdict if self.board.side == self.claimant else -verdict) >= self.min_verdict

    def forces(self, depth: i32, ply: i32) -> flag:
        if self.count_node():
            return False
        verdict: i32 = self.board.verdict()
        if verdict != ONGOING:
            return self.meets_claim(verdict)
        wins_only: flag = self.min_verdict == 1 and not self.board.scored
        if wins_only and self.board.soonest_win(self.claimant) > depth:
            return False
        count: i32 = self.board.legal(self.picker.moves[ply])
        if not count:
            return self.meets_claim(self.board.blocked_verdict())
        key: u64 = self.keys[ply]
        if ply and self.board.repeat:
            times: i32 = (
                1 + self.times_in_game(key) + (self.times_on_path(key, ply) if self.path_dependent else 0)
            )
            if times >= self.board.repeat:
                return self.meets_claim(self.board.cut_short_verdict())
        quiet: i32 = self.board.quiets[ply]
        if self.board.stall and quiet >= self.board.stall:
            return self.meets_claim(self.board.cut_short_verdict())
        if depth <= 0:
            return False

        # An entry made with the stall out of reach says nothing of depths that reach it.
        key ^= self.salt ^ self.path_hashes[ply]
        if self.board.stall and quiet + depth >= self.board.stall:
            key ^= scramble(quiet + 1)
        entry: u64 = self.table.probe(key)
        if entry_bound(entry) == LOWER and entry_depth(entry) <= depth:
            return True
        if entry_bound(entry) == UPPER and entry_depth(entry) >= depth:
            return False

        # The claimant needs one move that works, and the opponent one that does not.
        claimant_moves: flag = self.board.side == self.claimant
        first_unordered: i32 = entry != 0 and self.picker.put_first(entry_move(entry), ply, count)
        index: i32
        for index in range(count):
            if index == first_unordered:
                self.evaluate()
                self.order_moves(ply, count, depth >= 9)
            move: i32 = (
                self.picker.pick(ply, index, count) if index >= first_unordered else self.picker.moves[ply][0]
            )
            self.make_move(move, ply)
            forced: flag = self.forces(depth - 1, ply + 1)
            self.board.unmake()
            if self.stopped:
                return False
            if forced == claimant_moves:
                self.picker.record_cutoff(ply, index, depth)
                self.table.store(key, move, 0, depth, LOWER if claimant_moves else UPPER)
                return claimant_moves
        self.table.store(key, NO_MOVE, 0, depth, UPPER if claimant_moves else LOWER)
        return not claimant_moves
