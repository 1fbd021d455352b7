"""The figures of docs/pairings.md: simulated Swiss tournaments, late entries and ratings."""

import random
import statistics
import time
from collections import Counter
from itertools import islice, product

from pearwood.service.club.round_robin import rounds_left
from pearwood.service.club.skill import NEW, after_game
from pearwood.service.club.swiss import pair_swiss
from tests.service.club import simulation


def swiss(count: int, tournaments: int, lengths: range, upsets: bool = True) -> None:
    seconds: list[float] = []
    found: Counter[str] = Counter()

    def timed(*arguments, **options):
        start = time.process_time()
        pairs = pair_swiss(*arguments, **options)
        seconds.append(time.process_time() - start)
        return pairs

    for seed in range(tournaments):
        points: Counter[str] = Counter()
        meetings = []
        for entrants, _, new in simulation.swiss(seed, count, lengths[seed % len(lengths)], upsets, timed):
            found["rounds with spare byes"] += len(entrants) - 2 * sum(bool(game.dark) for game in new) > 1
            for game in new:
                if game.dark:
                    gap = abs(points[game.light] - points[game.dark])
                    found.update({"pairs": 1, "level": gap == 0, "within a point": gap <= 1})
                found.update({"played": game.played, "light's points": game.played * game.points[0]})
                points.update(dict(zip((game.light, game.dark), game.points, strict=True)))
            meetings += new
        met = Counter(frozenset((game.light, game.dark)) for game in meetings)
        found["repeated pairs"] += sum(times - 1 for pair, times in met.items() if None not in pair)
        found["second byes"] += sum(times - 1 for pair, times in met.items() if None in pair)
        for had in simulation.colours(meetings).values():
            found.update({"entrants": 1, "three alike": simulation.has_three_alike(had)})
            found[f"ending {simulation.imbalance(had)} apart"] += 1
    print(f"Swiss of {count}, {tournaments} times: {dict(sorted(found.items()))}")
    print(f"  seconds a round: median {statistics.median(seconds):.3f}, most {max(seconds):.3f}")


def late_entries(cycles: int) -> None:
    extra: Counter[int] = Counter()
    apart: Counter[int] = Counter()
    three_alike = 0
    for count, missed, newcomers in product(range(4, 17), (1, 2, 3), (1, 2, 3)):
        if missed >= count - 1:
            continue
        rounds = list(simulation.round_robin(count, cycles, [missed] * newcomers))
        entrants, before, _ = rounds[missed]
        extra[len(rounds) - missed - rounds_left(entrants, before, cycles)] += 1
        for had in simulation.colours(simulation.all_meetings(rounds)).values():
            apart[simulation.imbalance(had)] += 1
            three_alike += simulation.has_three_alike(had)
    print(f"Late entries, {cycles} cycles: rounds beyond the lower bound {dict(extra)}")
    print(f"  colours apart at the end {dict(apart)}; three alike {three_alike}")


def ratings(clubs: int = 50, members: int = 20) -> None:
    errors: dict[int, list[float]] = {games: [] for games in (1, 5, 10, 30, 100, 300)}
    sample = {}
    caught_up = []
    for seed in range(clubs):
        chance = random.Random(seed)
        true = [chance.gauss(0, simulation.SPREAD) for _ in range(members)]
        true = [rating - statistics.fmean(true) + NEW.mu for rating in true]
        for games, skills in enumerate(islice(simulation.rated_games(chance, true), max(errors)), start=1):
            if games in errors:
                errors[games] += [skill.mu - rating for skill, rating in zip(skills, true, strict=True)]
                sample.setdefault(games, []).extend(skills)
        before = skills[0].mu
        true[0] += 200
        later = enumerate(simulation.rated_games(chance, true, skills), start=1)
        caught_up.append(next(games for games, skills in later if skills[0].mu > before + 100))
    for games, found in errors.items():
        sigma = statistics.median(skill.sigma for skill in sample[games])
        typical = NEW._replace(sigma=sigma)
        gain = after_game(typical, typical, 1)[0].mu - typical.mu
        error = statistics.fmean(value**2 for value in found) ** 0.5
        print(f"After {games} games: error {error:.0f}, deviation {sigma:.0f}, a win gains {gain:.0f}")
    print(f"Games until half of a gain of 200 shows: median {statistics.median(caught_up)}")


if __name__ == "__main__":
    pair_swiss("ab", [])  # loads the library
    swiss(40, 210, range(5, 12))
    swiss(200, 5, range(9, 10))
    swiss(6, 100, range(5, 6), upsets=False)
    swiss(8, 100, range(5, 6), upsets=False)
    swiss(8, 100, range(7, 8), upsets=False)
    late_entries(1)
    late_entries(2)
    ratings()
