"""The search for a win of any length: both players' claims, on one thread or several."""

from typing import NamedTuple

from pearwood.compiled.native import MAX_PLY, NO_MOVE
from pearwood.engine.conversion import repetition_counts
from pearwood.engine.limits import NO_NODE_LIMIT, NO_TIME_LIMIT, helper_threads, memory_for
from pearwood.engine.proof_search import HOPELESS, ProofSearcher
from pearwood.engine.proof_table import ProofTable
from pearwood.engine.transposition import TranspositionTable
from pearwood.engine.weights import network_for
from pearwood.game import Game
from pearwood.values import PLAYERS

UNLIMITED = HOPELESS - 1  # a threshold
PATIENCE = 3  # a claim or a move is kept to until its proof number is this many times another's


class Win(NamedTuple):
    side: int
    plies: int  # at most


class WinSearch:
    def __init__(self, game: Game, table_bytes: int, threads: int = 1, longest: int = MAX_PLY) -> None:
        self.game = game
        self.longest = longest
        self.mover = PLAYERS.index(game.turn)
        with memory_for("a table", table_bytes >> 20):
            self.table = ProofTable(table_bytes)
        self.searchers = [self.new_searcher() for _ in range(threads)]
        self.nodes_elsewhere = 0  # of other processes and earlier runs
        self.claimant = self.mover  # whose win is being sought
        self.win: Win | None = None

    def new_searcher(self) -> ProofSearcher:
        searcher = ProofSearcher(
            self.game.position.new_board(), network_for(self.game.rules), TranspositionTable(32)
        )
        searcher.begin(repetition_counts(self.game))
        searcher.limit(NO_NODE_LIMIT, NO_TIME_LIMIT)
        return searcher

    def claim(self, searcher: ProofSearcher, side: int) -> None:
        searcher.claim(side, self.table, self.longest, len(self.searchers) > 1)

    @property
    def nodes(self) -> int:
        return self.nodes_elsewhere + sum(searcher.nodes for searcher in self.searchers)

    def is_turn_of(self, side: int, line: list[int]) -> bool:
        return (self.mover + len(line)) % 2 == side

    def first_move(self) -> int | None:
        """The one that is being worked on."""
        move = self.searchers[0].first_move
        return None if move == NO_MOVE else move

    def defences(self) -> tuple[int, list[int], int, int]:
        """For another thread to watch: the claimant, its first move if it has one, and of the defences that
        follow, how many are beaten and how many there are."""
        side, move, watcher = self.claimant, self.first_move(), self.new_searcher()
        self.claim(watcher, side)
        line = [code for code in self.game.legal_codes().values() if code == move and side == self.mover]
        known = [] if self.is_turn_of(side, line) else watcher.known_moves(line)
        return side, line, sum(plies is not None for _, _, plies in known), len(known)

    def run(self, nodes: int, seconds: float) -> None:
        """Until `win` is set, or neither claim has a hope, or that many more nodes or seconds are spent."""
        for searcher in self.searchers:
            searcher.limit(searcher.nodes + nodes // len(self.searchers), seconds)
        with helper_threads(self.searchers[1:], self._work):
            self._work(self.searchers[0])

    def _work(self, searcher: ProofSearcher) -> None:
        numbers = [self.attempt(searcher, side, 0) for side in range(2)]
        while not self.win and not searcher.stopped and min(numbers) < HOPELESS:
            self.claimant = side = numbers.index(min(numbers))
            numbers[side] = self.attempt(searcher, side, min(PATIENCE * numbers[1 - side], UNLIMITED))
        if self.win and searcher is not self.searchers[0]:
            self.searchers[0].limit(0, 0)

    def attempt(self, searcher: ProofSearcher, side: int, threshold: int) -> int:
        """The proof number of a side's claim, after work up to `threshold`."""
        self.claim(searcher, side)
        number, plies = searcher.attempt([], threshold)
        if plies is not None:
            self.win = Win(side, plies)
        return number

    def winning_line(self, win: Win) -> list[int]:
        """The proof's moves against what it finds the longest defence. Short if stopped."""
        searcher = self.searchers[0]
        self.claim(searcher, win.side)
        # What the table has lost is proven again, which with too small a table might never end.
        searcher.limit(searcher.nodes + self.nodes + 100_000, NO_TIME_LIMIT)
        line: list[int] = []
        left = win.plies
        while left:
            if self.is_turn_of(win.side, line):
                found = searcher.winning_move(line, left)
            else:
                found = _longest_defence(searcher, line, left)
            if not found:
                break
            line.append(found[0])
            left = found[1] - 1
        return line


def _longest_defence(searcher: ProofSearcher, line: list[int], left: int) -> tuple[int, int] | None:
    defences = []
    for move, _, _ in searcher.known_moves(line):
        plies = searcher.attempt([*line, move], UNLIMITED, left - 1)[1]
        if plies is None:
            return None
        defences.append((move, plies + 1))
    return max(defences, key=lambda defence: defence[1], default=None)
