"""Matches by nodes between two networks, or two sets of margins."""

from typing import NamedTuple

from pearwood.arena.ratings import SPRT_BOUND, elo_estimate, log_likelihood_ratio
from pearwood.definition.search import Margins
from pearwood.engine.weights import Weights
from pearwood.registry import start_position
from training.jobs import Workers
from training.player import QuickGame, QuickPlayer

OPENING_PLIES = 4
PAIRS_A_JOB = 25


class Contender(NamedTuple):
    weights: Weights
    margins: Margins
    nodes: int


def play_pairs(rules: str, first: Contender, second: Contender, openings: range) -> list[list[float]]:
    """The first contender's points in both games of each opening."""
    game = QuickGame(start_position(rules, None))
    players = [
        QuickPlayer(game, side.weights.network(), side.margins, side.nodes) for side in (first, second)
    ]
    return [[_points(game, players, opening, side) for side in range(2)] for opening in openings]


def _points(game: QuickGame, players: list[QuickPlayer], opening: int, first_side: int) -> float:
    game.open(opening, OPENING_PLIES)
    while game.verdict is None:
        game.play(players[game.board.side ^ first_side].search()[1])
    return game.points(first_side)


def sprt(
    rules: str, first: Contender, second: Contender, elo: float, games: int, workers: Workers
) -> tuple[bool, str]:
    """Whether `first` is shown to be `elo` ahead rather than level, within `games`; and the figures."""
    samples: list[list[float]] = []
    jobs = ((rules, first, second, range(at, at + PAIRS_A_JOB)) for at in range(0, games // 2, PAIRS_A_JOB))
    ratio = 0.0
    for pairs in workers.map(play_pairs, jobs):
        samples += pairs
        if abs(ratio := log_likelihood_ratio(samples, 0, elo)) >= SPRT_BOUND:
            break
    lead, low, high = elo_estimate(samples)
    return ratio >= SPRT_BOUND, f"{lead:+.0f} Elo [{low:+.0f}, {high:+.0f}] in {2 * len(samples)} games"
