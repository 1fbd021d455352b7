"""What the search and the prover share: limits, the game's past, and move ordering."""

import cython
from cython.cimports.pearwood.compiled.board import Board
from cython.cimports.pearwood.compiled.native import (
    MAX_FEATURES,
    MAX_MOVES,
    MAX_PLY,
    NO_MOVE,
    ONGOING,
    SLOTS,
    WIN,
    Ints,
    as_shorts,
    as_words,
    f64,
    flag,
    i32,
    i64,
    now,
    prefetch,
    scramble,
    u64,
)
from cython.cimports.pearwood.engine.network import Network
from cython.cimports.pearwood.engine.table import Table

from pearwood.errors import PearwoodError


class Walker:
    """Walks the game tree from `board`, for one thread."""

    def __init__(self, board: Board, network: Network, table: Table) -> None:
        if network.inputs != board.input_count():
            raise PearwoodError(f"this game's network has {board.input_count()} inputs, not {network.inputs}")
        self.root: tuple[bytes, int, int] | None = None
        self.board = board
        self.network = network
        self.table = table
        # How well each move has done: by side and slot, then by a hash of it and the move before.
        self.statistics_memory = bytearray(2 * 10 * SLOTS)
        self.statistics = as_shorts(self.statistics_memory)
        if not cython.compiled:
            self.path = [0] * (MAX_PLY + 2)
            self.played = [0] * (MAX_PLY + 2)  # the move that led to each ply
            self.killers = [0] * (MAX_PLY + 2)
            self.lists = [[0] * MAX_MOVES for _ in range(MAX_PLY)]
            self.ranks = [[0] * MAX_MOVES for _ in range(MAX_PLY)]
            self.active = [0] * MAX_FEATURES

    def begin(self, occurrences: dict[int, int]) -> None:
        """Starts from the board as it is. `occurrences` counts the game's positions, this one too, by key."""
        self.root = None
        self.nodes = 0
        self.halted = False  # set by another thread
        self.path[0] = self.board.key()
        self.played[0] = NO_MOVE
        self.past_mask = (4 << len(occurrences).bit_length()) - 1
        self.past_memory = bytearray(16 * (self.past_mask + 1))
        self.earlier = as_words(self.past_memory)
        self.past_digest = 0
        key: u64
        times: u64
        for key, times in occurrences.items():
            at: u64 = key & self.past_mask
            while self.earlier[2 * at + 1]:
                at = at + 1 & self.past_mask
            self.earlier[2 * at] = key
            self.earlier[2 * at + 1] = times
            self.past_digest ^= scramble(key ^ times)
        self.root = self.board.state()

    def check_root(self) -> None:
        """The board is the caller's, who may have changed it since `begin`."""
        if self.board.ply or self.root != self.board.state():
            raise PearwoodError("a walk needs the board as it was loaded for `begin`")

    def limit(self, nodes: i64, seconds: f64, haltable: flag = True) -> None:
        """Stops the walk at a total of `nodes`, or `seconds` from now."""
        self.node_limit = nodes
        self.deadline = now() + seconds
        self.next_look = 0 if haltable else nodes
        self.stopped = False

    def tick(self) -> flag:
        """Counts a node, and says whether to stop."""
        if self.stopped:
            return True
        self.nodes += 1
        if self.nodes >= self.next_look:
            self.next_look = min(self.nodes + (512 if cython.compiled else 4), self.node_limit)
            self.stopped = self.halted or self.nodes >= self.node_limit or now() >= self.deadline
        return self.stopped

    def evaluate(self) -> i32:
        return self.network.evaluate(self.active, self.board.features(self.active))

    def times_before(self, key: u64) -> i32:
        """How often a position stood in the game, up to and including the root."""
        at: u64 = key & self.past_mask
        while self.earlier[2 * at + 1] and self.earlier[2 * at] != key:
            at = at + 1 & self.past_mask
        return self.earlier[2 * at + 1]

    def times_on_path(self, key: u64, ply: i32) -> i32:
        """How often a position stood between the root and `ply`, leaving out both."""
        first: i32 = 1 if self.board.reversible else max(1, ply - self.board.quiets[ply])
        times: i32 = 0
        ply -= 2
        while ply >= first:
            times += self.path[ply] == key
            ply -= 2
        return times

    def enter(self, move: i32, ply: i32) -> None:
        """Makes a move from `ply`."""
        self.board.make(move)
        self.played[ply + 1] = move
        self.path[ply + 1] = self.board.key()
        prefetch(self.table.words, self.table.bucket(self.path[ply + 1]))

    def reputation(self, move: i32, ply: i32) -> i32:
        slot: i32 = move & SLOTS - 1
        pair: i32 = ((self.played[ply] & SLOTS - 1) * 1237 + slot) * 2 + self.board.side & 8 * SLOTS - 1
        return self.statistics[self.board.side * SLOTS + slot] + self.statistics[2 * SLOTS + pair]

    def credit(self, move: i32, ply: i32, amount: i32) -> None:
        """Changes a move's reputation, the less the nearer it is to its bounds."""
        slot: i32 = move & SLOTS - 1
        at: i32 = self.board.side * SLOTS + slot
        self.statistics[at] += amount - (self.statistics[at] * abs(amount) >> 13)
        at = 2 * SLOTS + (
            ((self.played[ply] & SLOTS - 1) * 1237 + slot) * 2 + self.board.side & 8 * SLOTS - 1
        )
        self.statistics[at] += amount - (self.statistics[at] * abs(amount) >> 13)

    def reward(self, ply: i32, index: i32, depth: i32) -> None:
        """The move at `index` refuted the position, and those before it did not."""
        amount: i32 = min(32 * depth * depth, 1200)
        self.killers[ply] = self.lists[ply][index]
        self.credit(self.lists[ply][index], ply, amount)
        tried: i32
        for tried in range(index):
            self.credit(self.lists[ply][tried], ply, -amount)

    def put_first(self, move: i32, ply: i32, count: i32) -> flag:
        """Brings `move` to the front of the list, if it is there."""
        moves: Ints = self.lists[ply]
        index: i32
        for index in range(count):
            if moves[index] == move:
                moves[index] = moves[0]
                moves[0] = move
                return True
        return False

    def rank_moves(self, ply: i32, first: i32, count: i32, look: flag) -> None:
        """Ranks the moves from `first` on; with `look`, by evaluating the position after each."""
        index: i32
        for index in range(first, count):
            move: i32 = self.lists[ply][index]
            rank: i32 = self.reputation(move, ply) + (4000 if move == self.killers[ply] else 0)
            if look:
                self.tick()
                self.board.make(move)
                verdict: i32 = self.board.verdict()
                rank -= 32 * (self.evaluate() if verdict == ONGOING else verdict * WIN)
                self.board.unmake()
            else:
                rank += 64 * self.board.move_order_score(move)
            self.ranks[ply][index] = rank

    def pick(self, ply: i32, index: i32, count: i32) -> i32:
        """Brings the best of the moves from `index` on to `index`, and returns it."""
        moves: Ints = self.lists[ply]
        ranks: Ints = self.ranks[ply]
        best: i32 = index
        top: i32 = ranks[index]
        other: i32
        for other in range(index + 1, count):
            if ranks[other] > top:
                best = other
                top = ranks[other]
        moves[index], moves[best] = moves[best], moves[index]
        ranks[index], ranks[best] = top, ranks[index]
        return moves[index]
