"""Exact answers to "can this side force that result within so many plies?".

Nothing is pruned but by logic, so both yes and no are proofs. The table must not confuse positions
whose pasts matter:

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
from cython.cimports.pearwood.engine.walker import Walker

from pearwood.errors import IllegalMoveError


class Prover(Walker):
    def claim(self, claimant: i32, least: i32) -> None:
        """From now on the question is whether side `claimant` gets a verdict of `least` (0 or 1) or more."""
        check_range("the claimant", claimant, 0, 1)
        check_range("the verdict claimed", least, 0, 1)
        self.claimant = claimant
        self.least = least
        self.by_path = self.board.repeat != 0 and (self.board.scored or least == 0)
        self.salt = scramble(self.past_digest ^ 2 * claimant + least)
        if not cython.compiled:
            self.trails = [0] * (MAX_PLY + 2)
        self.trails[0] = 0

    def holds(self, line: list[int], depth: i32) -> bool:
        """Whether the claim holds within `depth` plies after `line`. Meaningless once `stopped`."""
        check_range("the depth", depth, 0, MAX_PLY - 1 - len(line))
        self.follow(line)
        ply: i32 = len(line)
        with cython.nogil:
            forced: flag = self.forces(depth, ply)
        for _ in line:
            self.board.unmake()
        return forced

    def candidates(self, line: list[int]) -> list[int]:
        """The legal moves after `line`, the likeliest first."""
        self.follow(line)
        ply: i32 = len(line)
        count: i32 = self.board.legal(self.lists[ply])
        self.rank_moves(ply, 0, count, True)
        index: i32
        moves = [self.pick(ply, index, count) for index in range(count)]
        for _ in line:
            self.board.unmake()
        return moves

    def follow(self, line: list) -> None:  # type: ignore[type-arg]
        """Makes the moves of `line` from the root; or, if one is illegal, none."""
        self.check_root()
        check_range("the line's length", len(line), 0, MAX_PLY - 1)
        move: i32
        try:
            for move in line:
                self.board.check_legal(move)
                self.step(move, self.board.ply)
        except IllegalMoveError:
            while self.board.ply:
                self.board.unmake()
            raise

    def step(self, move: i32, ply: i32) -> None:
        self.enter(move, ply)
        # The trail sums the keys of the positions that can recur; 62 bits, so that nothing wraps.
        trail: u64 = self.trails[ply] + (scramble(self.path[ply]) >> 2)
        recurs: flag = self.by_path and (self.board.quiets[ply + 1] != 0 or self.board.reversible)
        self.trails[ply + 1] = trail - (trail >> 62 << 62) if recurs else 0

    def meets(self, verdict: i32) -> flag:
        return (verdict if self.board.side == self.claimant else -verdict) >= self.least

    def forces(self, depth: i32, ply: i32) -> flag:
        if self.tick():
            return False
        verdict: i32 = self.board.verdict()
        if verdict != ONGOING:
            return self.meets(verdict)
        wins_only: flag = self.least == 1 and not self.board.scored
        if wins_only and self.board.soonest_win(self.claimant) > depth:
            return False
        count: i32 = self.board.legal(self.lists[ply])
        if not count:
            return self.meets(self.board.blocked_verdict())
        key: u64 = self.path[ply]
        if ply and self.board.repeat:
            times: i32 = 1 + self.times_before(key) + (self.times_on_path(key, ply) if self.by_path else 0)
            if times >= self.board.repeat:
                return self.meets(self.board.cut_short_verdict())
        quiet: i32 = self.board.quiets[ply]
        if self.board.stall and quiet >= self.board.stall:
            return self.meets(self.board.cut_short_verdict())
        if depth <= 0:
            return False

        # An entry made with the stall out of reach says nothing of depths that reach it.
        key ^= self.salt ^ self.trails[ply]
        if self.board.stall and quiet + depth >= self.board.stall:
            key ^= scramble(quiet + 1)
        entry: u64 = self.table.probe(key)
        if entry_bound(entry) == LOWER and entry_depth(entry) <= depth:
            return True
        if entry_bound(entry) == UPPER and entry_depth(entry) >= depth:
            return False

        # The claimant needs one move that works, and the opponent one that does not.
        wanted: flag = self.board.side == self.claimant
        hinted: i32 = entry != 0 and self.put_first(entry_move(entry), ply, count)
        index: i32
        for index in range(count):
            if index == hinted:
                self.rank_moves(ply, index, count, depth >= 5)
            move: i32 = self.pick(ply, index, count) if index >= hinted else self.lists[ply][0]
            self.step(move, ply)
            forced: flag = self.forces(depth - 1, ply + 1)
            self.board.unmake()
            if self.stopped:
                return False
            if forced == wanted:
                self.reward(ply, index, depth)
                self.table.store(key, move, 0, depth, LOWER if wanted else UPPER)
                return wanted
        self.table.store(key, NO_MOVE, 0, depth, UPPER if wanted else LOWER)
        return not wanted
