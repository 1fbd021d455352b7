"""What the search and the prover share: limits, evaluation and the detection of repetitions."""

from collections.abc import Callable

import cython
from cython.cimports.pearwood.compiled.board import Board, check_range
from cython.cimports.pearwood.compiled.native import (
    MAX_MOVES,
    MAX_PAIRS,
    MAX_PLY,
    MOVE_FEATURES,
    NO_MOVE,
    ONGOING,
    WIN,
    Ints,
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
from cython.cimports.pearwood.engine.move_picker import MovePicker
from cython.cimports.pearwood.engine.network import Network
from cython.cimports.pearwood.engine.transposition import TranspositionTable

from pearwood.errors import IllegalMoveError, PearwoodError


class SearchWorker:
    """One thread's state in a search of the game tree from `board`."""

    def __init__(self, board: Board, network: Network, table: TranspositionTable) -> None:
        network.check_board(board)
        self.history_weight = 32
        self.killer_bonus = 150
        self.root: tuple[bytes, int, int] | None = None
        self.board = board
        self.network = network
        self.table = table
        self.picker = MovePicker(board)
        # Called at each check of the limits, where no other thread can set `stop_requested`.
        self.poll: Callable[[], object] | None = None
        if not cython.compiled:
            self.keys = [0] * (MAX_PLY + 2)  # of the position at each ply
            self.active = [0] * (MOVE_FEATURES * MAX_MOVES)
            self.hidden = [[0] * MAX_PAIRS for _ in range(MAX_PLY + 2)]  # of the last evaluation at each ply

    def begin(self, occurrences: dict[int, int]) -> None:
        """Starts from the board as it is. `occurrences` counts the game's positions, this one too, by key."""
        self.root = None
        self.nodes = 0
        self.stop_requested = False  # set by another thread
        self.keys[0] = self.board.key()
        self.picker.previous_moves[0] = NO_MOVE
        # The same counts as a hash table of (key, count) with linear probing, which needs no GIL.
        self.repetitions_mask = (4 << len(occurrences).bit_length()) - 1
        self.repetitions_memory = bytearray(16 * (self.repetitions_mask + 1))
        self.repetitions = as_words(self.repetitions_memory)
        self.repetitions_hash = 0
        key: u64
        times: u64
        for key, times in occurrences.items():
            at: u64 = key & self.repetitions_mask
            while self.repetitions[2 * at + 1]:
                at = at + 1 & self.repetitions_mask
            self.repetitions[2 * at] = key
            self.repetitions[2 * at + 1] = times
            self.repetitions_hash ^= scramble(key ^ times)
        self.root = self.board.state()

    def check_root(self) -> None:
        """The board is the caller's, who may have changed it since `begin`."""
        if self.board.ply or self.root != self.board.state():
            raise PearwoodError("a search needs the board as it was loaded for `begin`")

    def limit(self, nodes: i64, seconds: f64, stoppable: flag = True) -> None:
        """Stops the search at a total of `nodes`, or `seconds` from now."""
        self.node_limit = nodes
        self.deadline = now() + seconds
        self.next_check = 0 if stoppable else nodes
        self.stopped = False

    def count_node(self) -> flag:
        """Counts a node, and says whether to stop."""
        if self.stopped:
            return True
        self.nodes += 1
        if self.nodes >= self.next_check:
            self.next_check = min(self.nodes + (512 if cython.compiled else 4), self.node_limit)
            if self.poll is not None:
                self.call_poll()
            self.stopped = self.stop_requested or self.nodes >= self.node_limit or now() >= self.deadline
        return self.stopped

    def call_poll(self) -> None:
        """A method of its own, so that `count_node` has nothing to do with the GIL."""
        with cython.gil:
            if self.poll is not None:
                self.poll()

    def evaluate(self) -> i32:
        count: i32 = self.board.features(self.active)
        return self.network.evaluate(self.active, count, self.hidden[self.board.ply])

    def times_in_game(self, key: u64) -> i32:
        """How often a position stood in the game, up to and including the root."""
        at: u64 = key & self.repetitions_mask
        while self.repetitions[2 * at + 1] and self.repetitions[2 * at] != key:
            at = at + 1 & self.repetitions_mask
        return self.repetitions[2 * at + 1]

    def times_on_path(self, key: u64, ply: i32) -> i32:
        """How often a position stood between the root and `ply`, leaving out both."""
        first: i32 = 1 if self.board.reversible else max(1, ply - self.board.quiets[ply])
        times: i32 = 0
        ply -= 2
        while ply >= first:
            times += self.keys[ply] == key
            ply -= 2
        return times

    def make_move(self, move: i32, ply: i32) -> None:
        self.board.make(move)
        self.picker.previous_moves[ply + 1] = move
        self.keys[ply + 1] = self.board.key()
        prefetch(self.table.words, self.table.bucket(self.keys[ply + 1]))

    def make_line(self, line: list) -> None:  # type: ignore[type-arg]
        """Makes the moves of `line` from the root; or, if one is illegal, none."""
        self.check_root()
        check_range("the line's length", len(line), 0, MAX_PLY - 1)
        move: i32
        try:
            for move in line:
                self.board.check_legal(move)
                self.make_move(move, self.board.ply)
        except IllegalMoveError:
            self.unmake_line()
            raise

    def unmake_line(self) -> None:
        while self.board.ply:
            self.board.unmake()

    def order_moves(self, ply: i32, count: i32, by_evaluation: flag) -> i32:
        """Gives the picker a prior for each move, and returns the highest. The position must be evaluated.

        Far from the horizon, it pays to evaluate each move too.
        """
        scores: Ints = self.picker.scores[ply]
        scores[0] = 0
        if count == 1:  # it may be a pass, of which the policy knows nothing
            return 0
        self.board.move_features(self.picker.moves[ply], count, self.active)
        self.network.score_moves(self.hidden[ply], self.active, count, scores)
        self.picker.add_history(ply, count, self.history_weight, self.killer_bonus)
        highest: i32 = -16 * WIN
        index: i32
        for index in range(count):
            if by_evaluation:
                self.count_node()
                self.board.make(self.picker.moves[ply][index])
                verdict: i32 = self.board.verdict()
                scores[index] -= 2 * (self.evaluate() if verdict == ONGOING else verdict * WIN)
                self.board.unmake()
            highest = max(highest, scores[index])
        return highest
