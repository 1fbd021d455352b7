"""Fits the curve that turns the search's scores into chances, to the results of games."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pearwood.compiled.native import PROVEN
from pearwood.engine.weights import Calibration
from pearwood.registry import start_position
from training.jobs import Workers
from training.matches import Contender
from training.player import QuickGame, QuickPlayer

GAMES_A_JOB = 25
OPENING_PLIES = 2


def scores_and_points(rules: str, side: Contender, openings: range) -> list[tuple[int, float]]:
    """Each unproven score in games against itself, with what the side to move went on to get."""
    game = QuickGame(start_position(rules, None))
    player = QuickPlayer(game, side.weights.network(), side.margins, side.nodes)
    rows = []
    for opening in openings:
        game.open(f"calibration {opening}", OPENING_PLIES + opening % 3)
        scores = []
        while game.verdict is None:
            score, move = player.search()
            scores.append((score, game.board.side))
            game.play(move)
        rows += [(score, game.points(mover)) for score, mover in scores if abs(score) < PROVEN]
    return rows


def fit(scores: NDArray[Any], points: NDArray[Any]) -> Calibration:
    """The curve under which the points are likeliest: the best of a grid, which closes in on it."""
    sizes, group = np.unique(np.abs(scores), return_inverse=True)
    counts, won = np.bincount(group), np.bincount(group, np.where(scores < 0, 1 - points, points))

    def surprise(curve: Calibration) -> float:
        log_odds = curve.scale * (sizes / 256) ** curve.power
        return float(counts @ np.logaddexp(0, log_odds) - won @ log_odds)

    best = Calibration()
    for reach in (2.0, 0.5, 0.1, 0.02):
        steps = np.exp(np.linspace(-reach, reach, 21)).tolist()
        best = min(
            (Calibration(best.scale * a, best.power * b**0.5) for a in steps for b in steps), key=surprise
        )
    return Calibration(round(best.scale, 3), round(best.power, 3))


def calibrate(rules: str, side: Contender, games: int, workers: Workers) -> Calibration:
    jobs = ((rules, side, range(at, min(at + GAMES_A_JOB, games))) for at in range(0, games, GAMES_A_JOB))
    return fit(*np.array([row for rows in workers.map(scores_and_points, jobs) for row in rows]).T)
