"""Scores, Elo and the sequential test. The two games of an opening are one sample, since they go together.

Where `distinct` is given, it is the samples without the games that repeat an earlier one move for move.
A repeat counts for the score, but is no further evidence, so only the others narrow an interval.
"""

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


def score_estimate(samples: Samples, distinct: Samples | None = None) -> Estimate:
    """The mean score with a Wilson interval, on the effective sample size that the pairs' spread gives."""
    score = _moments(samples)[1]
    games, mean, spread = _moments(distinct or samples)
    binomial = mean * (1 - mean)
    # The prior is one more pair of independent games. A sweep shows no spread, and is taken at face value.
    size = binomial * games**2 / (spread + 2 * binomial) if binomial else games
    middle = (score + _Z**2 / (2 * size)) / (1 + _Z**2 / size)
    half_width = _Z * sqrt(score * (1 - score) / size + (_Z / (2 * size)) ** 2) / (1 + _Z**2 / size)
    sweep = games / (games + _Z**2)  # no result proves more than a sweep would
    low, high = min(score, middle - half_width, sweep), max(score, middle + half_width, 1 - sweep)
    return Estimate(score, max(0, low), min(1, high))


def elo_estimate(samples: Samples, distinct: Samples | None = None) -> Estimate:
    """A player's lead over the opposition. A clean sweep has no finite Elo, so half a game is given back."""
    games = sum(map(len, samples))
    return Estimate(*(_elo(_clamped(score, games)) for score in score_estimate(samples, distinct)))


def ratings(pairings: Mapping[tuple[int, int], Samples], players: int) -> list[float]:
    """Bradley-Terry ratings that average 0, from the first player's points in each pairing.

    A swept pairing gives a little back: half a game in all, for a player who sweeps every opponent.
    """
    games: list[dict[int, int]] = [{} for _ in range(players)]
    for (first, second), samples in pairings.items():
        games[first][second] = games[second][first] = sum(map(len, samples))
    points = [0.0] * players
    for (first, second), samples in pairings.items():
        count, score, _ = _moments(samples)
        score = _clamped(score, count, 0.5 / max(len(games[first]), len(games[second])))
        points[first] += count * score
        points[second] += count * (1 - score)
    strengths, rated = [1.0] * players, [one for one in range(players) if games[one]]
    for _ in range(10_000):
        change = 0.0
        for one in rated:
            before = strengths[one]
            strengths[one] = points[one] / sum(n / (before + strengths[met]) for met, n in games[one].items())
            change = max(change, abs(strengths[one] / before - 1))
        if change < 1e-8:
            break
    elos = [400 * log10(strength) for strength in strengths]
    average = sum(elos[one] for one in rated) / max(len(rated), 1)
    return [elo - average for elo in elos]


def performance(score: float, opponents: Sequence[tuple[float, int]]) -> float:
    """The rating that is expected to make `score`, against opponents of these ratings in so many games."""
    games = sum(count for _, count in opponents)
    wanted = games * _clamped(score, games)
    low, high = min(opponents)[0] - 4000, max(opponents)[0] + 4000
    while high - low > 0.001:
        middle = (low + high) / 2
        if sum(count * _expected(middle - rating) for rating, count in opponents) < wanted:
            low = middle
        else:
            high = middle
    return (low + high) / 2


def log_likelihood_ratio(
    samples: Samples, elo0: float, elo1: float, distinct: Samples | None = None
) -> float:
    """Of a lead of `elo1` against one of `elo0`, by the normal approximation with a prior of one upset."""
    games, _, spread = _moments(distinct or samples)
    score, variance = _moments(samples)[1], (spread + 1) / games**2
    score0, score1 = _expected(elo0), _expected(elo1)
    return (score1 - score0) * (2 * score - score0 - score1) / (2 * variance)


def _moments(samples: Samples) -> tuple[int, float, float]:
    """Games, the mean score, and the sum of the samples' squared deviations."""
    games = sum(map(len, samples))
    score = sum(map(sum, samples)) / games
    return games, score, sum((sum(sample) - score * len(sample)) ** 2 for sample in samples)


def _clamped(score: float, games: int, given_back: float = 0.5) -> float:
    margin = given_back / max(games, 2)
    return min(max(score, margin), 1 - margin)


def _elo(score: float) -> float:
    return 400 * log10(score / (1 - score))


def _expected(lead: float) -> float:
    return float(1 / (1 + 10 ** (-lead / 400)))
