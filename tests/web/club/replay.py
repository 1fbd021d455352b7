"""Points and ratings worked out from a list of results, with none of the club's code."""

from collections import Counter, defaultdict

from openskill.models import BradleyTerryFull

SCORES = {"1-0": (1, 0), "0-1": (0, 1), "1/2-1/2": (0.5, 0.5), "0-0": (0, 0), "*": (0, 0)}
_MODEL = BradleyTerryFull(mu=1500, sigma=250, beta=105, tau=10, gamma=lambda *_: 1.0)


def points_after(results):
    """By player. A result is (light, dark, "1-0"), and a bye has no dark."""
    points = defaultdict(float)
    for light, dark, result in results:
        for player, score in zip((light, dark), SCORES[result], strict=True):
            if player is not None:
                points[player] += score
    return dict(points)


def ratings_after(results):
    """By player: the rating, its deviation and the number of games. A draw is half a win and half a loss."""
    skills, games = defaultdict(lambda: (_MODEL.mu, _MODEL.sigma)), Counter()
    for *players, result in results:
        if_light_wins, if_dark_wins = (
            _MODEL.rate([[_MODEL.rating(*skills[player])] for player in players], scores=scores)
            for scores in ([1, 0], [0, 1])
        )
        light, dark = SCORES[result]
        for player, (one,), (other,) in zip(players, if_light_wins, if_dark_wins, strict=True):
            skills[player] = light * one.mu + dark * other.mu, min(one.sigma, _MODEL.sigma)
            games[player] += 1
    return {player: (round(mu), round(sigma), games[player]) for player, (mu, sigma) in skills.items()}
