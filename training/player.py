"""The bare search as a player, and a game on a compiled board: for many quick games."""

import random

from pearwood.compiled.native import PROVEN
from pearwood.definition.search import Margins
from pearwood.engine.limits import NO_NODE_LIMIT, NO_TIME_LIMIT
from pearwood.engine.network import Network
from pearwood.engine.search import Searcher
from pearwood.engine.transposition import TranspositionTable
from pearwood.position import Position

LONGEST = 400


class QuickGame:
    def __init__(self, start: Position) -> None:
        self.start = start
        self.board = start.new_board()
        self.restart()

    def restart(self) -> None:
        self.state = self.start.state
        self.board.load(*self.state)
        self.seen = {self.board.position_key(): 1}
        self.plies = 0
        self.verdict: int | None = None  # for the side to move; a game that is cut off counts as drawn

    def open(self, seed: int | str, plies: int) -> None:
        """Starts again, with random moves."""
        chance = random.Random(seed)
        self.restart()
        while self.plies < plies and self.verdict is None:
            self.play(chance.choice(self.board.codes()))

    def points(self, side: int) -> float:
        """Of a game that is over."""
        return (1 + (self.verdict or 0) * (1 if side == self.board.side else -1)) / 2

    def play(self, move: int) -> None:
        self.board.push(move)
        self.state = self.board.state()
        self.board.load(*self.state)
        if not self.state[2]:
            self.seen.clear()
        key = self.board.position_key()
        self.seen[key] = self.seen.get(key, 0) + 1
        self.plies += 1
        ending = self.board.ending(self.seen[key])
        self.verdict = ending[0] if ending else 0 if self.plies >= LONGEST else None


class QuickPlayer:
    def __init__(self, game: QuickGame, network: Network, margins: Margins, nodes: int) -> None:
        self._game = game
        self._table = TranspositionTable(max(1 << 17, 32 * nodes))
        self._searcher = Searcher(game.board, network, self._table, margins)
        self._nodes = nodes

    def search(self, whole_depths: bool = False, hurried: bool = True) -> tuple[int, int]:
        """The score and the best move. With `whole_depths`, the last depth may take a few times the nodes."""
        board, searcher = self._game.board, self._searcher
        moves = board.codes()
        # Where a game that is cut short is scored, the loser would shuffle for hundreds of plies.
        bonus = 12 * (self._game.state[2] - 4) if hurried and board.scored else 0
        progress = board.progressing() if bonus > 0 else ()
        self._table.new_search(clear=False)
        searcher.begin(self._game.seen)
        searcher.set_root(moves, [bonus * (move in progress) for move in moves], 0)
        searcher.limit(NO_NODE_LIMIT, NO_TIME_LIMIT)
        score, best = 0, moves[0]
        for depth in range(1, 60):
            if line := searcher.best_line(0, depth, score):
                score, best = line[0], line[1][0]
            if searcher.nodes >= self._nodes or abs(score) > PROVEN:
                break
            searcher.limit((4 if whole_depths else 1) * self._nodes, NO_TIME_LIMIT)
        return score, best
