"""Members' ratings: OpenSkill's Bradley-Terry model on the Elo scale. docs/pairings.md has figures."""

from typing import NamedTuple

from pearwood.service.club.data import RatingData


class Skill(NamedTuple):
    mu: float  # the rating
    sigma: float  # its standard deviation


NEW = Skill(1500.0, 250.0)
PROVISIONAL_GAMES = 10
_BETA = 105.0  # so that between settled players a lead of 200 points scores 76%, as in Elo's system
_TAU = 10.0  # how far a player's strength may drift from one game to the next


def after_game(light: Skill, dark: Skill, score: float) -> tuple[Skill, Skill]:
    """`score` is light's: 1, 0.5 or 0."""
    from openskill.models import BradleyTerryFull, BradleyTerryFullRating

    # The default gamma slows the fall of sigma, for games of many teams. At 1 it falls much as in Glicko.
    model = BradleyTerryFull(mu=NEW.mu, sigma=NEW.sigma, beta=_BETA, tau=_TAU, gamma=lambda *_: 1.0)

    def teams() -> list[list[BradleyTerryFullRating]]:
        return [[model.rating(*light)], [model.rating(*dark)]]

    (light_won,), (dark_lost,) = model.rate(teams(), ranks=[0, 1])
    (light_lost,), (dark_won,) = model.rate(teams(), ranks=[1, 0])
    # In this model a draw is half a win and half a loss. The library's own ties are written to move all
    # who are tied alike, which would not bring two ratings together.
    return (
        Skill(score * light_won.mu + (1 - score) * light_lost.mu, min(light_won.sigma, NEW.sigma)),
        Skill(score * dark_lost.mu + (1 - score) * dark_won.mu, min(dark_won.sigma, NEW.sigma)),
    )


def shown(skill: Skill, games: int) -> RatingData:
    return {
        "rating": round(skill.mu),
        "deviation": round(skill.sigma),
        "provisional": games < PROVISIONAL_GAMES,
        "games": games,
    }
