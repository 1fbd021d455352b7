"""Scores, Elo and the sequential test. The two games of an opening are one sample, since they go together."""

from collections.abc import Mapping, Sequence
from math import log, log10, sqrt
from typing import NamedTuple

Samples = Sequence[Sequence[float]]  # for each opening, a player's points in its games
_Z = 1.959964  # 95%
SPRT_BOUND = log(0.95 / 0.05)  # both kinds of error are 5%


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def score_estimate(samples: Samples) -> Estimate:
    """The mean score with a Wilson interval, on the effective sample size that the pairs' spread gives."""
    games, score, variance = _moments(samples)
    clamped = _clamped(score, games)
    size = clamped * (1 - clamped) / variance
    size = min(size, games) if score in (0, 1) else size
    middle = (score + _Z**2 / (2 * size)) / (1 + _Z**2 / size)
    half_width = _Z * sqrt(score * (1 - score) / size + (_Z / (2 * size)) ** 2) / (1 + _Z**2 / size)
    return Estimate(score, max(0, min(score, middle - half_width)), min(1, max(score, middle + half_width)))


def elo_estimate(samples: Samples) -> Estimate:
    """A player's lead over the opposition. A clean sweep has no finite Elo, so half a game is given back."""
    games = sum(map(len, samples))
    return Estimate(*(_elo(_clamped(score, games)) for score in score_estimate(samples)))


def ratings(pairings: Mapping[tuple[int, int], Samples], players: int) -> list[float]:
    """Bradley-Terry ratings that average 0, from the first player's points in each pairing."""
    games = [[0.0] * players for _ in range(players)]
    points = [0.0] * players
    for (first, second), samples in pairings.items():
        count, score, _ = _moments(samples)
        games[first][second] = games[second][first] = count
        points[first] += count * _clamped(score, count)
        points[second] += count * (1 - _clamped(score, count))
    strengths = [1.0] * players
    for _ in range(3000):
        for one in range(players):
            if points[one]:
                met = zip(games[one], strengths, strict=True)
                strengths[one] = points[one] / sum(count / (strengths[one] + theirs) for count, theirs in met)
    elos = [400 * log10(strength) for strength in strengths]
    return [elo - sum(elos) / players for elo in elos]


def log_likelihood_ratio(samples: Samples, elo0: float, elo1: float) -> float:
    """Of a lead of `elo1` against one of `elo0`, by the normal approximation."""
    _, score, variance = _moments(samples)
    score0, score1 = (1 / (1 + 10 ** (-elo / 400)) for elo in (elo0, elo1))
    return (score1 - score0) * (2 * score - score0 - score1) / (2 * variance)


def _moments(samples: Samples) -> tuple[int, float, float]:
    """Games, the mean score and its variance, which a prior of one upset keeps above 0."""
    games = sum(map(len, samples))
    score = sum(map(sum, samples)) / games
    spread = sum((sum(sample) - score * len(sample)) ** 2 for sample in samples)
    return games, score, (spread + 1) / games**2


def _clamped(score: float, games: int) -> float:
    margin = 0.5 / max(games, 2)
    return min(max(score, margin), 1 - margin)


def _elo(score: float) -> float:
    return 400 * log10(score / (1 - score))
