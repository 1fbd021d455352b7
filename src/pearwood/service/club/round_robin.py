"""Round robins: by the Berger tables, and after a late entry by matching those who have most games left."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, combinations
from typing import TypeAlias

from pearwood.service.club.matching import Edge, best_matching
from pearwood.service.club.meetings import Meeting, Pair

_Game: TypeAlias = tuple[int, int]  # light's and dark's places in the order of entry


def pair_round_robin(entrants: Sequence[str], meetings: Sequence[Meeting], cycles: int) -> list[Pair]:
    """The next round, byes last, or nothing once all have met `cycles` times.

    `entrants` are in the order of entry, and include those who have withdrawn.
    """
    count, games = len(entrants), _games(entrants, meetings)
    if not rounds_left(entrants, meetings, cycles):
        return []
    schedule = _berger_schedule(count, cycles)
    done = len(games) // (count // 2)
    on_schedule = Counter(games) == Counter(chain(*schedule[:done]))
    paired = schedule[done] if on_schedule else _catch_up(count, games, cycles)
    pairs: list[Pair] = [(entrants[light], entrants[dark]) for light, dark in paired]
    return pairs + [(entrants[place], None) for place in sorted(set(range(count)).difference(*paired))]


def rounds_left(entrants: Sequence[str], meetings: Sequence[Meeting], cycles: int) -> int:
    """Those not yet paired. After a late entry it may turn out to be more."""
    count = len(entrants)
    if count < 2:
        return 0
    left = _games_left(count, _games(entrants, meetings), cycles)
    return max(*left, -(-sum(left) // (count // 2 * 2)))


def _games(entrants: Sequence[str], meetings: Sequence[Meeting]) -> list[_Game]:
    places = {member: place for place, member in enumerate(entrants)}
    return [
        (places[meeting.light], places[meeting.dark])
        for meeting in sorted(meetings, key=lambda meeting: meeting.round)
        if meeting.light in places and meeting.dark in places
    ]


def _games_left(count: int, games: list[_Game], cycles: int) -> list[int]:
    had = Counter(chain(*games))
    return [max(0, cycles * (count - 1) - had[place]) for place in range(count)]


def _berger_schedule(count: int, cycles: int) -> list[list[_Game]]:
    circle = count - 1 + count % 2  # all but the last seat go round; in an odd field that seat is the bye
    rounds = []
    for number in range(circle):
        first = number * (circle + 1) // 2 % circle
        games = [((first + step) % circle, (first - step) % circle) for step in range(1, (circle + 1) // 2)]
        if circle < count:
            games.insert(0, (circle, first) if number % 2 else (first, circle))
        rounds.append(games)
    schedule = []
    for cycle in range(cycles):
        # Without swapping a cycle's last two rounds, someone has one colour three times running.
        swap = cycle < cycles - 1 and count % 2 == 0
        for games in rounds[:-2] + rounds[-2:][::-1] if swap else rounds:
            schedule.append([(dark, light) for light, dark in games] if cycle % 2 else games)
    return schedule


def _catch_up(count: int, games: list[_Game], cycles: int) -> list[_Game]:
    """The number of rounds depends on those with most games left, so they are the last to sit out."""
    met = Counter(map(_edge, games))
    latest = {_edge(game): game for game in games}
    due = {edge: (dark, light) for edge, (light, dark) in latest.items() if met[edge] < cycles}
    due |= _first_colours(count, games)
    left = _games_left(count, games, cycles)
    leads = _light_leads(count, games)
    last_game = {place: game for game in games for place in game}

    def weight(light: int, dark: int) -> int:
        befores = last_game.get(light, (-1, -1)), last_game.get(dark, (-1, -1))
        priorities = (
            left[light] ** 2 + left[dark] ** 2,
            -befores.count((dark, light)),  # no return game at once
            -met[_edge((light, dark))],
            leads[dark] - leads[light] - (befores[0][0] == light) - (befores[1][1] == dark),
        )
        return sum(value * (10 * count**2) ** tier for tier, value in enumerate(reversed(priorities)))

    return [due[edge] for edge in best_matching({edge: weight(*game) for edge, game in due.items()})]


def _first_colours(count: int, games: list[_Game]) -> dict[Edge, _Game]:
    """Colours for all who have yet to meet, such that each entrant's first cycle ends as level as it can."""
    import networkx

    firsts = {_edge(game): game for game in reversed(games)}
    plan = networkx.DiGraph()  # from light to dark
    plan.add_nodes_from(range(count))
    unmet = (edge for edge in combinations(range(count), 2) if edge not in firsts)
    plan.add_edges_from((low, high) if (low + high) % 2 else (high, low) for low, high in unmet)  # as Berger
    leads = _light_leads(count, [*firsts.values(), *plan.edges])
    # Reversing a path moves one light game from its start to its end, and changes nothing in between.
    while path := next(
        (
            path
            for start in range(count)
            if leads[start] > min(leads) + 2
            for end, path in networkx.single_source_shortest_path(plan, start).items()
            if leads[start] > leads[end] + 2
        ),
        None,
    ):
        plan.remove_edges_from(networkx.utils.pairwise(path))
        networkx.add_path(plan, reversed(path))
        leads[path[0]] -= 2
        leads[path[-1]] += 2
    return {_edge(game): game for game in plan.edges}


def _light_leads(count: int, games: list[_Game]) -> list[int]:
    """Each entrant's light games less their dark ones."""
    leads = [0] * count
    for light, dark in games:
        leads[light] += 1
        leads[dark] -= 1
    return leads


def _edge(game: _Game) -> Edge:
    return min(game), max(game)
