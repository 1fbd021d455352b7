from collections import Counter

import pytest

from pearwood.service.club.meetings import Meeting
from pearwood.service.club.swiss import pair_swiss

from .simulation import all_meetings, colours, has_three_alike, imbalance, names, swiss


def history(*rounds):
    """A round is like "ab cd- ef= g": a beats b, c beats d by forfeit, e and f draw, and g has a bye."""
    return [
        Meeting(
            number,
            game[0],
            game[1:2] or None,
            "1/2-1/2" if "=" in game else "1-0",
            game[1:] != "" and "-" not in game,
        )
        for number, games in enumerate(rounds, start=1)
        for game in games.split()
    ]


def paired(entrants, *rounds, **options):
    return " ".join(light + (dark or "") for light, dark in pair_swiss(entrants, history(*rounds), **options))


def check_rounds(rounds):
    """What holds in any field. Returns the meetings."""
    for entrants, before, new in rounds:
        seated = [name for meeting in new for name in (meeting.light, meeting.dark) if name]
        assert not new or sorted(seated) == sorted(entrants)
        assert [meeting.dark is None for meeting in new] == sorted(meeting.dark is None for meeting in new)
        assert all(imbalance(had) <= 2 for had in colours(before + new).values())
    meetings = all_meetings(rounds)
    pairs = [frozenset((meeting.light, meeting.dark)) for meeting in meetings if meeting.dark]
    assert len(pairs) == len(set(pairs))
    return meetings


def check_large_field(rounds):
    meetings = check_rounds(rounds)
    assert all(len(new) == (len(entrants) + 1) // 2 for entrants, _, new in rounds)
    assert not any(map(has_three_alike, colours(meetings).values()))
    assert set(Counter(meeting.light for meeting in meetings if not meeting.dark).values()) <= {1}
    return meetings


def test_a_swiss_of_forty_never_repeats_a_pairing_and_keeps_colours_within_two():
    meetings, entries = [], Counter()
    for seed in range(21):
        rounds = list(swiss(seed, 40, 5 + seed % 7))
        meetings += check_large_field(rounds)
        first, last = set(rounds[0][0]), set(rounds[-1][0])
        entries.update(late=len(last - first), withdrawn=len(first - last))
    # The simulation has all that it should.
    scores = [meeting.points[0] for meeting in meetings if meeting.played]
    assert sum(scores) / len(scores) == pytest.approx(0.62, abs=0.02)
    assert 0.5 in scores and entries["late"] and entries["withdrawn"]
    assert {meeting.result for meeting in meetings if meeting.dark and not meeting.played} == {
        "1-0",
        "0-1",
        "0-0",
    }


def test_a_field_that_is_paired_from_shortlists():
    check_large_field(list(swiss(0, 101, 7)))


def test_shortlists_grow_until_all_are_paired():
    """Each of the first 25 has met all of the rest but one, who is far down their list."""
    entrants = names(50)
    allowed = {(high, 49 - high) for high in range(25)}
    meetings = [
        Meeting(1, entrants[high], entrants[low], "0-0", False)
        for high in range(25)
        for low in range(high + 1, 50)
        if (high, low) not in allowed
    ]
    found = {frozenset(pair) for pair in pair_swiss(entrants, meetings)}
    assert found == {frozenset((entrants[high], entrants[low])) for high, low in allowed}


@pytest.mark.parametrize("count", range(2, 13))
def test_a_small_field_played_until_nobody_is_left_to_meet(count):
    for seed in range(5):
        rounds = list(swiss(seed, count, 2 * count, upsets=seed > 1))
        assert check_rounds(rounds)
        assert seed > 1 or rounds[-1][2] == []


def test_six_can_play_five_rounds():
    for seed in range(20):
        assert all(meeting.dark for meeting in all_meetings(swiss(seed, 6, 5, upsets=False)))


@pytest.mark.parametrize("count", [8, 200])
def test_first_the_top_half_meets_the_bottom_half_with_alternate_colours(count):
    entrants = names(count)
    halves = zip(entrants[: count // 2], entrants[count // 2 :], strict=True)
    assert pair_swiss(entrants, []) == [
        pair[::-1] if board % 2 else pair for board, pair in enumerate(halves)
    ]


def test_winners_meet_winners_and_change_colours():
    meetings = [
        Meeting(1, "a", "e", "1-0", True),
        Meeting(1, "f", "b", "0-1", True),
        Meeting(1, "c", "g", "1-0", True),
        Meeting(1, "h", "d", "0-1", True),
    ]
    assert pair_swiss("abcdefgh", meetings) == [("d", "a"), ("b", "c"), ("e", "h"), ("g", "f")]


def test_the_bye_goes_to_the_lowest_who_has_had_no_free_point():
    assert paired("abcde") == "ac db e"
    assert paired("abcde", "ac db e").split()[-1] == "c"
    assert paired("abc", "ab c", "ca b") == "bc a"


def test_a_late_entrant_gets_a_game_rather_than_the_bye():
    assert paired("abcde", "ac= db=").split()[-1] == "d"


def test_a_forfeited_pairing_is_not_repeated_and_has_no_colours():
    assert paired("ab", "ab-") == ""
    assert paired("ad", "ab-", "ac-", "ea") == "ad"


def test_two_who_both_need_one_colour_do_not_meet():
    assert paired("ab", "aw bx", "ay bz") == ""
    assert paired("abc", "aw bx", "ay bz") in ("ca b", "cb a")


def test_a_third_of_one_colour_comes_only_if_nothing_else_does():
    rounds = "ua vb", "aw bx", "ay bz"
    assert paired("ab", *rounds) in ("ab", "ba")
    assert sorted(pair[1] for pair in paired("abcd", *rounds).split()) == ["a", "b"]


def test_those_who_cannot_be_paired_have_byes():
    assert paired("abcd", "ab cd", "ca db", "ad") == "bc a d"
    assert paired("") == paired("a") == ""
