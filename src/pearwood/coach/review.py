"""Judging every move of a game by what it did to its player's chances."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pearwood.coach.evaluation import Evaluation, affordable, best_lines, evaluate
from pearwood.coach.judgement import FAULTS, LEAST_DROP, Judgement, Verdict, drop_between, is_best, judge
from pearwood.engine.conversion import checked_game
from pearwood.engine.limits import NO_NODE_LIMIT
from pearwood.errors import whole_number
from pearwood.game import Game
from pearwood.values import Move, Player

REVIEW_NODES = 6_000_000  # for the first look at the whole game, and as many for second looks
_MOST_NODES_A_POSITION = 300_000
_LEAST_NODES_A_POSITION = 2000
_SECOND_LOOK = 4  # times as deep as the first
_RIVAL_LOOK = 2
_LAST_PASS = 0.5  # its work on a move, on average, in first looks


@dataclass(frozen=True, slots=True)
class Review:
    game: Game
    evaluations: list[Evaluation]  # of the first position, and after each ply
    judgements: list[Judgement]

    @property
    def turning_point(self) -> Judgement | None:
        """The loser's costliest fault, or in a game that has no loser, anyone's. The later of equals."""
        winner = self.game.outcome.winner if self.game.outcome else None
        faults = [move for move in self.judgements if move.drop >= LEAST_DROP and move.player != winner]
        return max(faults, key=lambda move: (move.drop, move.ply), default=None)

    def faults_of(self, player: Player) -> dict[Verdict, int]:
        verdicts = [move.verdict for move in self.judgements if move.player == player]
        return {fault: verdicts.count(fault) for fault in reversed(FAULTS)}


def review(game: Game, *, nodes: int = REVIEW_NODES) -> Review:
    """Judges every move of a game, finished or not. The time that it takes grows with `nodes`."""
    return Reviewer(checked_game(game), whole_number("nodes", nodes, 1, NO_NODE_LIMIT // 8)).finish()


class Reviewer:
    """Works in short steps, so that a caller can show progress, share a pool or give up between them.

    Every position gets a first look. Then the positions around the largest swings get a deeper one,
    since a swing is either a fault that must be certain or something that the first look missed.
    Last, the moves are judged from the end backwards, so that each profits from what came of it.
    """

    def __init__(self, game: Game, nodes: int = REVIEW_NODES, evaluations: Sequence[Evaluation] = ()) -> None:
        """`evaluations`, from an earlier review of the game, take the place of both looks."""
        self._game = game.copy()
        self._moves = game.moves
        self._cursor = Game(position=game.start)
        self._plies = 0
        positions = len(self._moves) + 1
        share = max(nodes // positions, _LEAST_NODES_A_POSITION)
        self._nodes = affordable(min(share, _MOST_NODES_A_POSITION * nodes // REVIEW_NODES or 1))
        self._second_looks = 0 if evaluations else max(positions // _SECOND_LOOK, min(positions, 8))
        self._evaluations = list(evaluations)
        self._deepened: set[int] = set()
        self._corrected: set[int] = set()
        self._judgements: list[Judgement] = []  # the last move's first

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        moves, judged = len(self._moves), len(self._judgements)
        deepened = self._second_looks if judged else len(self._deepened)
        done = len(self._evaluations) + _SECOND_LOOK * deepened + _LAST_PASS * judged
        return done / (moves + 1 + _SECOND_LOOK * self._second_looks + _LAST_PASS * moves)

    def step(self, stop: threading.Event | None = None) -> bool:
        """Takes one position or move, or returns False if none is left. After a `stop`, discard all."""
        evaluations = self._evaluations
        if len(evaluations) <= len(self._moves):
            evaluations.append(evaluate(self._seek(len(evaluations)), self._nodes, stop))
        elif not self._judgements and (plies := self._most_doubtful()) is not None:
            self._deepened.add(plies)
            evaluations[plies] = evaluate(self._seek(plies), _SECOND_LOOK * self._nodes, stop)
        elif ply := len(self._moves) - len(self._judgements):
            if not self._judgements:
                self._carry_proofs_on()
            game, move = self._seek(ply - 1), self._moves[ply - 1]
            if corrected := self._correction(game, move, ply, stop):
                evaluations[ply - 1] = corrected
                self._corrected.add(ply - 1)
            self._judgements.append(judge(game, move, evaluations[ply - 1], evaluations[ply], ply))
        else:
            return False
        return True

    def finish(self) -> Review:
        while self.step():
            pass
        return Review(self._game, self._evaluations, self._judgements[::-1])

    def _most_doubtful(self) -> int | None:
        if len(self._deepened) >= self._second_looks:
            return None
        evaluations = self._evaluations
        swings = [
            (abs(evaluations[index].chance - evaluations[index + 1].chance), plies)
            for index in range(len(self._moves))
            for plies in (index, index + 1)
            if plies not in self._deepened and not evaluations[plies].proven
        ]
        swing, plies = max(swings, default=(0, 0))
        return plies if round(100 * swing) >= LEAST_DROP else None

    def _carry_proofs_on(self) -> None:
        """What is proven stays so while the game follows the proof's line."""
        evaluations = self._evaluations
        for index, move in enumerate(self._moves):
            before = evaluations[index]
            if before.proven and before.line[0] == move and not evaluations[index + 1].proven:
                evaluations[index + 1] = replace(before, line=before.line[1:])

    def _correction(
        self, game: Game, move: Move, ply: int, stop: threading.Event | None
    ) -> Evaluation | None:
        """A new evaluation before a move, if the one after it shows that the search had missed something."""
        before, after = self._evaluations[ply - 1 : ply + 1]
        player, forced = game.turn, len(game.legal_moves()) == 1
        drop = drop_between(before, after, player)
        if before.proven or abs(drop) < LEAST_DROP:
            return None
        played, expected = after.preceded_by(move, player, forced), is_best(game, move, before)
        if drop < 0:  # no move makes a game better, so the swing is the fault of the move before, if any
            return played if expected or ply > 1 else None
        if not expected and ply not in self._corrected:  # a plain fault
            return None
        # The move is a fault only if a rival escapes what the search had missed.
        nodes = _RIVAL_LOOK * self._nodes
        rivals = best_lines(game, 2, self._nodes, stop) if expected else [before]
        rival = next((line.line[0] for line in rivals if not is_best(game, move, line)), None)
        if rival is None:
            return played
        trial = game.copy()
        trial.play(rival)
        instead = evaluate(trial, nodes, stop).preceded_by(rival, player)
        return max(played, instead, key=lambda line: line.worth_to(player))

    def _seek(self, plies: int) -> Game:
        for _ in range(plies, self._plies):
            self._cursor.undo()
        for move in self._moves[self._plies : plies]:
            self._cursor.play(move)
        self._plies = plies
        return self._cursor
