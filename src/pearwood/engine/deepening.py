"""One search of one position: iterative deepening on each thread, with the prover's help near a win."""

import random
from collections.abc import Callable
from time import monotonic

from pearwood.compiled.native import PROVEN, WIN
from pearwood.definition import definition_of
from pearwood.definition.symmetry import twin_groups
from pearwood.engine.conversion import named_line, repetition_counts
from pearwood.engine.levels import Level
from pearwood.engine.limits import MAX_DEPTH, NO_NODE_LIMIT, NO_TIME_LIMIT, Limits, helper_threads
from pearwood.engine.proofs import winning_line
from pearwood.engine.prover import Prover
from pearwood.engine.results import SearchResult, Variation, score_for
from pearwood.engine.search import REPETITION_SCORE, Searcher
from pearwood.engine.transposition import TranspositionTable
from pearwood.engine.weights import calibration_for, network_for
from pearwood.engine.worker import SearchWorker
from pearwood.game import Game

CONTEMPT = 20  # a draw is worth this much less than an even game, so the engine plays on
PROVER_THRESHOLD = 1.5  # log-odds of winning: about four games in five
HOPELESS = 4.0  # log-odds against: about one game in fifty
CARELESS_PROGRESS = 0.8  # how often a move that is not judged at least makes progress
SHORT_WAIT = 8  # plies; holding out this long drags nothing out
# In the search's own points, since a far-off result shrinks the network's scores however sure it is:
BEHIND = 64
COURTESY = 32  # what a player who is behind gives up so as not to keep an idle opponent waiting
Line = tuple[int, list[int]]  # a score and its moves


class IterativeDeepening:
    def __init__(
        self, game: Game, level: Level, limits: Limits, table: TranspositionTable, threads: int, seed: int
    ) -> None:
        network = network_for(game.rules)  # the first use loads it, which is not thinking time
        self._started = monotonic()
        self._position = game.position
        self._proving = level.nodes is None and limits.lines == 1
        self._limits = limits
        self._calibration = calibration_for(game.rules)
        self._depth = 0
        self._lines: list[Line] = []

        board = self._position.new_board()
        self._scored = board.scored
        theirs = game.plies[-SHORT_WAIT + 1 :: 2] if board.scored and game.ply_count >= SHORT_WAIT else ()
        self._opponent_idles = bool(theirs) and all(ply.after.quiet for ply in theirs)
        self._own_goals = board.own_goals
        self._min_win_plies = 1  # no win is shorter than this
        self._moves = board.codes()
        if limits.distinct and limits.lines > 1:
            self._moves = [game.legal_codes()[first] for first, *_ in twin_groups(game)]
        self._progress = set(board.progressing())
        rng = random.Random(f"{seed} {self._position} {game.ply_count}")
        rng.shuffle(self._moves)
        if level.careless and limits.lines == 1 and rng.random() < level.careless:
            advances = [move for move in self._moves if move in self._progress]
            self._moves = (advances if advances and rng.random() < CARELESS_PROGRESS else self._moves)[:1]
        biases = [
            max(-4000, min(round(rng.gauss(0, level.noise)), 4000))
            + level.progress_bonus * (move in self._progress)
            for move in self._moves
        ]
        if limits.lines > 1:  # lines that are compared must be measured alike
            biases = [0] * len(biases)
        margins = definition_of(game.rules).margins
        self._searchers = [
            Searcher(self._position.new_board(), network, table, margins) for _ in range(threads)
        ]
        self._prover = Prover(board, network, table)
        repetitions = repetition_counts(game)
        for worker in self.workers:
            worker.begin(repetitions)
        self._prover.claim(board.side, 1)
        for searcher in self._searchers:
            searcher.set_root(self._moves, biases, CONTEMPT)

    @property
    def workers(self) -> list[SearchWorker]:
        return [*self._searchers, self._prover]

    def run(self, report: Callable[[SearchResult], object] | None) -> SearchResult:
        with helper_threads(self._searchers[1:], self._run_helper):
            self._deepen(report)
        if self._limits.lines == 1:
            self._prefer_progress()
        return self._result()

    def _deepen(self, report: Callable[[SearchResult], object] | None) -> None:
        searcher = self._searchers[0]
        wanted = min(self._limits.lines, len(self._moves))
        self._lines = self._search_depth_one(wanted)
        self._depth = 1
        for depth in range(2, self._limits.depth + 1):
            if report:
                report(self._result())
            if self._prove_win() or self._is_decided():
                return
            self._limit(searcher)
            new_lines: list[Line] = []
            for place in range(wanted):
                line = searcher.best_line(place, depth, self._lines[place][0], self._proving)
                if line and (wanted == 1 or not searcher.stopped):
                    new_lines.append(line)
            if len(new_lines) == wanted:
                self._lines = sorted(new_lines, key=lambda line: -line[0])
            if searcher.stopped:
                return
            self._depth = depth

    def _search_depth_one(self, wanted: int) -> list[Line]:
        """Depth 1, which no limit cuts short, so that there is always a move."""
        searcher = self._searchers[0]
        searcher.limit(NO_NODE_LIMIT, NO_TIME_LIMIT, stoppable=False)
        return [line for place in range(wanted) if (line := searcher.best_line(place, 1, 0))]

    def _is_decided(self) -> bool:
        """Whether every line is a win or a loss that a deeper search is unlikely to shorten."""
        return all(abs(score) > PROVEN and WIN - abs(score) < self._depth for score, _ in self._lines)

    def _run_helper(self, searcher: Searcher) -> None:
        """Lazy SMP: fills the table for the main thread, at its depth or a ply beyond."""
        self._limit(searcher)
        number = self._searchers.index(searcher)
        depth = guess = 0
        while not searcher.stopped and depth < self._limits.depth:
            depth = min(max(depth + 1, self._depth + 1 + number % 2), self._limits.depth)
            if line := searcher.best_line(0, depth, guess):
                guess = line[0]

    def _prove_win(self) -> bool:
        """Whether the fastest win is known. The search prunes, so when well ahead it lets the prover try."""
        score = self._lines[0][0]
        if not self._proving or score < self._calibration.points(PROVER_THRESHOLD):
            return False
        prover, searched = self._prover, self._searchers[0].nodes
        share = 100_000 + 16 * searched if score > PROVEN else searched // 3
        prover.limit(min(share, self._limits.nodes - searched), self._seconds_left())
        longest = WIN - score - 1 if score > PROVEN else 2 * self._depth
        while self._min_win_plies <= min(longest, MAX_DEPTH):
            plies = self._min_win_plies
            if prover.holds([], plies) and (line := winning_line(prover, plies, True)):
                self._lines = [(WIN - plies, line)]
                return True
            if prover.stopped:
                return False
            self._min_win_plies += 1 if self._own_goals else 2
        return score > PROVEN

    def _prefer_progress(self) -> None:
        """In a scored game the loser could shuffle for hundreds of plies. It gets on with it instead."""
        score, moves = self._lines[0]
        if not self._scored or not SHORT_WAIT - WIN < score < 0:
            return
        # What it will give up for a step forward: the more, the longer it has waited.
        waited = (self._position.quiet - SHORT_WAIT) / 4
        hopeless = self._calibration.points(HOPELESS)
        price = hopeless if score < -hopeless else self._calibration.points(waited)
        if self._opponent_idles and score < -BEHIND:
            price = max(price, COURTESY)
        if price <= 0 or moves[0] in self._progress or not self._progress:
            return
        searcher = self._searchers[0]
        searcher.set_root(sorted(self._progress), [0] * len(self._progress), CONTEMPT)
        line = self._search_depth_one(1)[0]
        searcher.limit(searcher.nodes + min(searcher.nodes // 16, 20_000), self._limits.seconds / 16)
        for depth in range(2, self._depth + 1):
            line = searcher.best_line(0, depth, line[0]) or line
        # A loss is not walked into while anything better than a losing repetition is left.
        if score < -PROVEN or (score <= -REPETITION_SCORE and waited > 0):
            self._lines = [(min(score, line[0]), line[1])]
        elif line[0] > max(score - price, -PROVEN):
            self._lines = [line]

    def _limit(self, searcher: Searcher) -> None:
        share = (self._limits.nodes - self._prover.nodes) // len(self._searchers)
        searcher.limit(share, self._seconds_left())

    def _seconds_left(self) -> float:
        return self._started + self._limits.seconds - monotonic()

    def _result(self) -> SearchResult:
        turn = self._position.turn
        variations = [
            Variation(named_line(self._position, moves), score_for(turn, score, self._calibration))
            for score, moves in self._lines
        ]
        nodes = sum(worker.nodes for worker in self.workers)
        return SearchResult(variations, self._depth, nodes, monotonic() - self._started)
