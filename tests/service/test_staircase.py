"""Match me's rule, against players whose results follow the Elo model."""

import random
from statistics import mean

import pytest

from pearwood.service.staircase import Result, next_level


def career(strengths, elo_a_level, rng):
    results = []
    for strength in strengths:
        level = next_level(results)
        chance = 1 / (1 + 10 ** ((level - strength) * elo_a_level / 400))
        results.append(Result(level, int(rng.random() < chance)))
    return results


def levels_after(scores):
    results = []
    for score in scores:
        results.append(Result(next_level(results), score))
    return [*(result.level for result in results), next_level(results)]


@pytest.mark.parametrize("elo_a_level", [300, 450])
@pytest.mark.parametrize("strength", [0, 0.3, 1, 2.4, 5, 6.7, 8])
def test_a_player_wins_about_half_from_the_tenth_game_on(strength, elo_a_level):
    rng = random.Random(1)
    settled = [career([strength] * 25, elo_a_level, rng)[9:] for _ in range(100)]
    assert 0.4 <= mean(result.score for run in settled for result in run) <= 0.6
    assert mean(abs(run[0].level - strength) for run in settled) < 0.8
    assert mean(abs(run[-1].level - strength) for run in settled) < 0.5


def test_it_follows_someone_who_learns_at_a_stroke():
    rng = random.Random(1)
    careers = [career([2] * 25 + [4] * 10, 375, rng) for _ in range(100)]
    assert mean(abs(run[-1].level - 4) for run in careers) < 0.7


def test_it_starts_gently_and_reaches_either_end_within_nine_games():
    assert levels_after([1] * 5) == [0.5, 1.5, 2.5, 4, 6, 8]
    assert levels_after([0] * 3) == [0.5, 0, 0, 0]


def test_it_settles_to_small_steps_and_a_draw_is_none():
    assert levels_after([1, 1, 0, 1, 0, 1, 0.5, 0]) == [0.5, 1.5, 2.5, 2, 2.2, 2, 2.2, 2.2, 2]


def test_it_goes_on_from_the_level_that_was_really_played():
    assert next_level([Result(5, 1), Result(5.2, 0)]) == 4.7
