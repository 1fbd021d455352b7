from collections import Counter
from itertools import combinations, permutations

import pytest

from pearwood.service.club.round_robin import pair_round_robin, rounds_left

from .simulation import all_meetings, colours, has_three_alike, imbalance, round_robin


def check(rounds, cycles):
    """All sit once in each round, and meet as often as they should. Returns their colours."""
    for entrants, _, new in rounds:
        assert sorted(name for game in new for name in (game.light, game.dark) if name) == sorted(entrants)
        assert [game.dark is None for game in new] == sorted(game.dark is None for game in new)
    meetings = all_meetings(rounds)
    games = [(meeting.light, meeting.dark) for meeting in meetings if meeting.dark]
    if cycles == 1:
        assert Counter(map(frozenset, games)) == Counter(map(frozenset, combinations(entrants, 2)))
    else:
        assert Counter(games) == Counter(permutations(entrants, 2))
    assert rounds_left(entrants, meetings, cycles) == 0
    return colours(meetings).values()


@pytest.mark.parametrize("cycles", [1, 2])
@pytest.mark.parametrize("count", range(2, 21))
def test_all_meet_in_the_fewest_rounds_with_level_colours(count, cycles):
    rounds = list(round_robin(count, cycles))
    total = cycles * (count - 1 + count % 2)
    assert [rounds_left(entrants, before, cycles) for entrants, before, _ in rounds] == [*range(total, 0, -1)]
    for had in check(rounds, cycles):
        assert imbalance(had) == len(had) % 2
        assert all(imbalance(had[:length]) <= 2 for length in range(len(had)))
        assert not has_three_alike(had)


def test_six_follow_the_berger_table():
    table = [" ".join(game.light[1] + game.dark[1] for game in new) for _, _, new in round_robin(6, 1)]
    assert table == ["05 14 23", "53 42 01", "15 20 34", "54 03 12", "25 31 40"]


@pytest.mark.parametrize("cycles", [1, 2])
@pytest.mark.parametrize("late", [[1], [2], [1, 1], [1, 2], [2, 2, 2]], ids=str)
def test_late_entrants_meet_everyone_in_few_more_rounds(late, cycles):
    for count in range(3, 12):
        rounds = list(round_robin(count, cycles, late))
        assert all(imbalance(had) <= 1 for had in check(rounds, cycles))
        entrants, before, _ = rounds[late[-1]]
        assert len(entrants) == count + len(late)
        assert 0 <= len(rounds) - late[-1] - rounds_left(entrants, before, cycles) <= 1


def test_one_who_enters_after_the_last_round_still_meets_everyone():
    rounds = list(round_robin(4, 1, [3]))
    check(rounds, 1)
    assert len(rounds) == 3 + 4


@pytest.mark.parametrize("entrants", [[], ["a"]])
def test_fewer_than_two_have_no_round(entrants):
    assert (pair_round_robin(entrants, [], 1), rounds_left(entrants, [], 1)) == ([], 0)
