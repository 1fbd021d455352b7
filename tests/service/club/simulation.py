"""Simulated tournaments and rated games, for the tests here and for `benchmarks.pairings`."""

import random
from collections import defaultdict

from pearwood.service.club.meetings import Meeting
from pearwood.service.club.round_robin import pair_round_robin
from pearwood.service.club.skill import NEW, after_game
from pearwood.service.club.swiss import pair_swiss

SPREAD = 200  # the standard deviation of the players' true ratings
LIGHT_LEAD = 110  # in rating points; with that spread, light scores 62%


def names(count):
    return [f"p{number}" for number in range(count)]


def expected(lead):
    return 1 / (1 + 10 ** (-lead / 400))


def play(chance, lead):
    """Light's score. One game in ten between equals is drawn."""
    mean = expected(lead)
    half_draws = 0.1 * min(mean, 1 - mean)
    luck = chance.random()
    return 1 if luck < mean - half_draws else 0.5 if luck < mean + half_draws else 0


def swiss(seed, count, rounds, upsets=True, pair=pair_swiss):
    """Yields each round's entrants, the meetings before it, and its own.

    With `upsets` a tenth enter late, 3% of games are forfeited, and 1% of entrants withdraw in each round.
    One who does not come is withdrawn, and may enter again.
    """
    chance = random.Random(seed)
    ratings = sorted((chance.gauss(0, SPREAD) for _ in range(count)), reverse=True)
    rating = dict(zip(names(count), ratings, strict=True))
    enters = {name: chance.randint(2, 4) if upsets and chance.random() < 0.1 else 1 for name in rating}
    meetings = []
    for number in range(1, rounds + 1):
        entrants = [name for name in rating if enters[name] <= number]
        new = []
        for light, dark in pair(entrants, meetings, last=number == rounds):
            if dark is None:
                new.append(Meeting(number, light, None, "1-0", False))
            elif upsets and chance.random() < 0.03:
                result, absent = chance.choice([("1-0", [dark]), ("0-1", [light]), ("0-0", [light, dark])])
                enters.update({name: number + chance.choice([1, 2, rounds]) for name in absent})
                new.append(Meeting(number, light, dark, result, False))
            else:
                score = play(chance, rating[light] - rating[dark] + LIGHT_LEAD)
                new.append(Meeting(number, light, dark, {1: "1-0", 0.5: "1/2-1/2", 0: "0-1"}[score], True))
        yield entrants, meetings, new
        meetings = meetings + new
        enters.update({name: rounds + 1 for name in entrants if upsets and chance.random() < 0.01})


def round_robin(count, cycles, late=()):
    """Yields as `swiss` does. `late` has, for each further entrant, the number of rounds that they miss."""
    meetings, number = [], 1
    while True:
        entrants = names(count + sum(missed < number for missed in late))
        pairs = pair_round_robin(entrants, meetings, cycles)
        if not pairs:
            return
        new = [Meeting(number, light, dark, "1-0" if dark else "0-0", bool(dark)) for light, dark in pairs]
        yield entrants, meetings, new
        meetings, number = meetings + new, number + 1


def all_meetings(rounds):
    return [meeting for _, _, new in rounds for meeting in new]


def colours(meetings):
    """Each entrant's, in the games that they played: such as LDDL."""
    had = defaultdict(str)
    for meeting in meetings:
        if meeting.played:
            had[meeting.light] += "L"
            had[meeting.dark] += "D"
    return had


def imbalance(had):
    return abs(had.count("L") - had.count("D"))


def has_three_alike(had):
    return "LLL" in had or "DDD" in had


def rated_games(chance, ratings, skills=None):
    """Yields everyone's skill after each has had one more game, with random opponents and colours."""
    skills = list(skills or [NEW] * len(ratings))
    while True:
        order = chance.sample(range(len(ratings)), len(ratings))
        for light, dark in zip(order[::2], order[1::2], strict=True):
            score = play(chance, ratings[light] - ratings[dark] + LIGHT_LEAD)
            skills[light], skills[dark] = after_game(skills[light], skills[dark], score)
        yield list(skills)
