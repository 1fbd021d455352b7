from pearwood.service.club.meetings import Meeting
from pearwood.service.club.standings import TIE_BREAKS, standings

RESULTS = {">": "1-0", "<": "0-1", "=": "1/2-1/2", "0": "0-0", "*": "*"}


def table(system, entrants, *rounds):
    """A game is like a>b, or a>b! if it was not played. A lone letter has a bye."""
    meetings = [
        Meeting(number, game[0], game[2], RESULTS[game[1]], "!" not in game)
        if game[1:]
        else Meeting(number, game, None, "1-0" if system == "swiss" else "0-0", False)
        for number, games in enumerate(rounds, start=1)
        for game in games.split()
    ]
    return [
        (row.rank, row.member, row.points, *row.tie_breaks) for row in standings(entrants, meetings, system)
    ]


def test_the_order_of_tie_breaks():
    assert TIE_BREAKS == {
        "round-robin": ("direct", "sonneborn_berger", "wins", "dark_games"),
        "swiss": ("buchholz_cut", "buchholz", "sonneborn_berger", "direct", "wins"),
    }


def test_before_any_result_all_share_first_place_in_the_order_given():
    assert table("swiss", "ba") == [(1, "b", 0, 0, 0, 0, 0, 0), (1, "a", 0, 0, 0, 0, 0, 0)]
    assert table("round-robin", "ba", "a*b") == [(1, "b", 0, 0, 0, 0, 0), (1, "a", 0, 0, 0, 0, 0)]


def test_the_direct_encounter_decides_a_round_robin():
    # a and b have 2, and b beat a. c and d have 1, and d beat c.
    assert table("round-robin", "abcd", "a>d b<c", "d>c a<b", "b>d c<a") == [
        (1, "b", 2, 1, 2 + 1, 2, 1),
        (2, "a", 2, 0, 1 + 1, 2, 1),
        (3, "d", 1, 1, 1, 1, 2),
        (4, "c", 1, 0, 2, 1, 2),
    ]


def test_sonneborn_berger_parts_two_who_drew():
    # b beat c, who has 1, and drew with d, who has 1/2 + 0 + 0. a has it the other way round.
    assert table("round-robin", "abcd", "a>d b>c", "d<c a=b", "b=d c=a") == [
        (1, "b", 2, 0.5, 1.5 + 2 / 2 + 0.5 / 2, 1, 1),
        (2, "a", 2, 0.5, 0.5 + 2 / 2 + 1.5 / 2, 1, 1),
        (3, "c", 1.5, 0, 0.5 + 2 / 2, 1, 2),
        (4, "d", 0.5, 0, 2 / 2, 0, 2),
    ]


def test_three_who_beat_each_other_in_a_ring_share_a_rank():
    rows = table("round-robin", "abcd", "a>b c>d", "b>c a>d", "c>a b>d")
    assert rows == [*((1, name, 2, 1, 2, 2, 1) for name in "abc"), (4, "d", 0, 0, 0, 0, 3)]


def test_in_a_round_robin_a_forfeit_counts_as_a_game_but_for_its_colour_and_a_bye_as_nothing():
    assert table("round-robin", "abc", "b<c! a", "a<b c", "c<a b") == [
        (1, "a", 1, 1, 1, 1, 1),
        (1, "b", 1, 1, 1, 1, 1),
        (3, "c", 1, 1, 1, 1, 0),
    ]


def test_the_direct_encounter_waits_until_all_of_the_tied_have_met():
    rows = table("round-robin", "abcde", "a>b c>d e", "b>e a*c d")
    assert [(name, direct) for _, name, points, direct, *_ in rows if points == 1] == [
        ("a", 0),
        ("b", 0),
        ("c", 0),
    ]


def test_buchholz_in_a_swiss_with_every_game_played():
    # Points: a 2.5, b 2, c 1.5, d 1.5, e 1, f 0.5.
    assert table("swiss", "abcdef", "a>d e<b c>f", "b<a d=c f<e", "a=f b>c e<d") == [
        (1, "a", 2.5, 2 + 1.5, 1.5 + 2 + 0.5, 1.5 + 2 + 0.5 / 2, 0, 2),
        (2, "b", 2, 2.5 + 1.5, 1 + 2.5 + 1.5, 1 + 1.5, 0, 2),
        (3, "d", 1.5, 2.5 + 1.5, 2.5 + 1.5 + 1, 1.5 / 2 + 1, 0, 1),
        (4, "c", 1.5, 1.5 + 2, 0.5 + 1.5 + 2, 0.5 + 1.5 / 2, 0, 1),
        (5, "e", 1, 2 + 1.5, 2 + 0.5 + 1.5, 0.5, 0, 1),
        (6, "f", 0.5, 1.5 + 2.5, 1.5 + 1 + 2.5, 2.5 / 2, 0, 0),
    ]


def test_unplayed_rounds_in_a_swiss():
    # d does not come to round 2 and is withdrawn, and f enters for it.
    # Points: a 3, e 2, b 1, c 1, d 1, f 1. To opponents d is worth 1.5, as the last round counts as a draw.
    rows = table("swiss", "abcdef", "a>c d>b e", "a>d! e>f c<b", "e<a f>b c")
    assert rows == [
        # The forfeit is a win against a dummy with a's 3 points, but at most d's 1.5.
        (1, "a", 3, 1.5 + 2, 1 + 1.5 + 2, 1 + 1.5 + 2, 0, 3),
        # The bye's dummy has e's 2 points, but at most half of the 3 rounds.
        (2, "e", 2, 1.5 + 3, 1.5 + 1 + 3, 1.5 + 1, 0, 2),
        # This bye's dummy has c's own 1 point.
        (3, "c", 1, 3 + 1, 3 + 1 + 1, 1, 0, 1),
        # The round before the entry has a dummy with f's 1 point.
        (4, "f", 1, 2 + 1, 1 + 2 + 1, 1, 0, 1),
        (5, "b", 1, 1.5 + 1, 1.5 + 1 + 1, 1, 0, 1),
        (6, "d", 1, 1 + 1, 1 + 1 + 1, 1, 0, 1),
    ]


def test_the_cut_takes_a_missed_round_before_a_weaker_opponent():
    # a has 2: opponents with 0 and 1, and a dummy with 1.5 for the round before entering.
    rows = table("swiss", "abcd", "c>b d", "a>b c<d", "a>c b<d")
    assert [row[2:5] for row in rows if row[1] == "a"] == [(2, 0 + 1, 1.5 + 0 + 1)]


def test_a_game_that_nobody_came_to_scores_nothing_and_an_open_one_nothing_yet():
    assert table("swiss", "abcd", "a>b c0d!", "c*a b*d") == [
        (1, "a", 1, 0, 0, 0, 0, 1),
        (2, "b", 0, 0, 1, 0, 0, 0),
        (3, "c", 0, 0, 0, 0, 0, 0),
        (3, "d", 0, 0, 0, 0, 0, 0),
    ]


def test_an_opponent_who_is_not_listed_still_counts():
    assert table("round-robin", "a", "a>b", "b>c") == [(1, "a", 1, 0, 1, 1, 0)]
