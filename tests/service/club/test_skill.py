import random
import statistics
from itertools import islice, product

import pytest

from pearwood.service.club.skill import NEW, Skill, after_game, shown

from .simulation import SPREAD, expected, rated_games

SKILLS = [Skill(mu, sigma) for mu in (300, 1400, 1500, 2700) for sigma in (50, 120, NEW.sigma)]


def test_a_newcomer_is_provisional_for_ten_games():
    assert shown(NEW, 0) == {"rating": 1500, "deviation": NEW.sigma, "provisional": True, "games": 0}
    assert shown(Skill(1612.6, 99.4), 9)["provisional"]
    assert shown(Skill(1612.6, 99.4), 10) == {
        "rating": 1613,
        "deviation": 99,
        "provisional": False,
        "games": 10,
    }


def test_a_win_raises_and_a_loss_lowers_whoever_the_opponent():
    for light, dark in product(SKILLS, repeat=2):
        winner, loser = after_game(light, dark, 1)
        assert winner.mu > light.mu and loser.mu < dark.mu
        assert after_game(dark, light, 0) == (pytest.approx(loser), pytest.approx(winner))
        assert 0 < winner.sigma <= NEW.sigma


def test_a_draw_pulls_two_ratings_together():
    for light, dark in product(SKILLS, repeat=2):
        first, second = after_game(light, dark, 0.5)
        if light.mu < dark.mu:
            assert light.mu < first.mu < second.mu < dark.mu
        elif light.mu == dark.mu:
            assert (first.mu, second.mu) == pytest.approx((light.mu, dark.mu))


def test_the_scale_is_elos():
    """One who scores what Elo's formula expects of a lead of 200 stays where they are."""
    ahead, behind = Skill(1700, 63), Skill(1500, 63)
    gain, loss = (after_game(ahead, behind, score)[0].mu - ahead.mu for score in (1, 0))
    assert loss / (loss - gain) == pytest.approx(expected(200), abs=0.01)


def test_a_clubs_ratings_find_its_strengths_and_keep_moving():
    chance = random.Random(0)
    true = [chance.gauss(0, SPREAD) for _ in range(20)]
    *_, skills = islice(rated_games(chance, true), 150)
    assert statistics.correlation(true, [skill.mu for skill in skills]) > 0.95
    assert statistics.fmean(skill.mu for skill in skills) == pytest.approx(1500, abs=30)
    assert all(10 < after_game(skill, skill, 1)[0].mu - skill.mu < 20 for skill in skills)
