"""Judging every move of a game by what it did to its player's chances."""

import threading
from dataclasses import dataclass
from typing import Literal, TypeAlias

from pearwood.coach.evaluation import Evaluation, affordable, evaluate
from pearwood.coach.hints import Advice, advise
from pearwood.game import Game
from pearwood.values import Move, Player

Verdict: TypeAlias = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]
FAULTS: dict[Verdict, int] = {"blunder": 15, "mistake": 10, "inaccuracy": 5}  # points of chance dropped

REVIEW_NODES = 6_000_000  # for the first look at the whole game, and as many for second looks
_MOST_NODES_A_POSITION = 300_000
_LEAST_NODES_A_POSITION = 2000
_SECOND_LOOK = 4  # times as deep as the first


@dataclass(frozen=True, slots=True)
class Judgement:
    ply: int  # 1 for the first move
    player: Player
    move: Move
    verdict: Verdict
    drop: int  # in points of the player's chance to win
    better: Advice | None = None  # for a fault
    answer: Advice | None = None  # the opponent's best reply to a fault


@dataclass(frozen=True, slots=True)
class Review:
    game: Game
    evaluations: list[Evaluation]  # of the first position, and after each ply
    judgements: list[Judgement]

    @property
    def turning_point(self) -> Judgement | None:
        """The loser's costliest fault, or in a game that has no loser, anyone's. The later of equals."""
        winner = self.game.outcome.winner if self.game.outcome else None
        faults = [move for move in self.judgements if move.verdict in FAULTS and move.player != winner]
        return max(faults, key=lambda move: (move.drop, move.ply), default=None)

    def faults_of(self, player: Player) -> dict[Verdict, int]:
        verdicts = [move.verdict for move in self.judgements if move.player == player]
        return {fault: verdicts.count(fault) for fault in reversed(FAULTS)}


class Reviewer:
    """Works in short steps, so that a caller can show progress, share a pool or give up between them.

    Every position gets a first look. Then the positions around the largest swings get a deeper one,
    since a swing is either a fault that must be certain or something that the first look missed.
    """

    def __init__(self, game: Game, nodes: int = REVIEW_NODES) -> None:
        self._game = game.copy()
        self._moves = game.moves
        self._cursor = Game(position=game.start)
        self._plies = 0
        positions = len(self._moves) + 1
        share = max(nodes // positions, _LEAST_NODES_A_POSITION)
        self._nodes = affordable(min(share, _MOST_NODES_A_POSITION * nodes // REVIEW_NODES or 1))
        self._second_looks = max(positions // _SECOND_LOOK, min(positions, 8))
        self._evaluations: list[Evaluation] = []
        self._deepened: set[int] = set()

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        done = len(self._evaluations) + _SECOND_LOOK * len(self._deepened)
        return done / (len(self._moves) + 1 + _SECOND_LOOK * self._second_looks)

    def step(self, stop: threading.Event | None = None) -> bool:
        """Evaluates one position, or returns False if none is left. After a `stop`, discard the reviewer."""
        if len(self._evaluations) <= len(self._moves):
            self._evaluations.append(evaluate(self._seek(len(self._evaluations)), self._nodes, stop))
            return True
        plies = self._most_doubtful()
        if plies is None:
            return False
        self._deepened.add(plies)
        self._evaluations[plies] = evaluate(self._seek(plies), _SECOND_LOOK * self._nodes, stop)
        return True

    def finish(self) -> Review:
        while self.step():
            pass
        evaluations = self._evaluations
        judgements = [
            judge(self._seek(index), move, evaluations[index], evaluations[index + 1], index + 1)
            for index, move in enumerate(self._moves)
        ]
        return Review(self._game, evaluations, judgements)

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
        return plies if _points(swing) >= min(FAULTS.values()) else None

    def _seek(self, plies: int) -> Game:
        for _ in range(plies, self._plies):
            self._cursor.undo()
        for move in self._moves[self._plies : plies]:
            self._cursor.play(move)
        self._plies = plies
        return self._cursor


def judge(game: Game, move: Move, before: Evaluation, after: Evaluation, ply: int) -> Judgement:
    """Judges a move that is about to be played, from the evaluations on either side of it."""
    player = game.turn
    if len(game.legal_moves()) == 1:
        return Judgement(ply, player, move, "forced", 0)
    if move == before.line[0]:
        return Judgement(ply, player, move, "best", 0)
    drop = max(0, _points(before.chance_of(player)) - _points(after.chance_of(player)))
    fault = next((fault for fault, least in FAULTS.items() if drop >= least), None)
    if fault is None:
        return Judgement(ply, player, move, "good", drop)
    played = game.copy()
    played.play(move)
    answer = advise(played, after) if after.line else None
    return Judgement(ply, player, move, fault, drop, advise(game, before), answer)


def _points(chance: float) -> int:
    """Whole points, so that a verdict agrees with the percentages shown beside it."""
    return round(100 * chance)
