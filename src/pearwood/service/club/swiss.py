"""Swiss pairing, as a maximum-weight matching. docs/pairings.md lists its priorities."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple, TypeAlias

from pearwood.service.club.matching import Edge, best_matching
from pearwood.service.club.meetings import Meeting, Pair

LIGHT, DARK = 1, -1
MOST_IMBALANCE = 2
_WHOLE_FIELD = 48  # up to this many entrants, every possible pair is weighed
_SHORTLIST = 8  # beyond that, so many opponents for each at first: matching takes cubic time
_SMALL_FIELD = 12  # up to this many, a careless round can leave the next without a full pairing
_TIER = 10**8  # more than the costs of one priority can add up to

_Weights: TypeAlias = dict[Edge, int]


@dataclass
class _Entrant:
    id: str = ""
    half_points: int = 0
    colours: list[int] = field(default_factory=list)  # of the games played
    opponents: set[str] = field(default_factory=set)
    byes: int = 0
    forfeit_wins: int = 0


class _Cost(NamedTuple):
    """What is wrong with a pair or a bye, the gravest first."""

    earlier_byes: int = 0
    third_in_a_row: int = 0
    bye_after_no_game: int = 0
    bye_score: int = 0
    score_gap: int = 0
    imbalance: int = 0
    same_colour_again: int = 0
    out_of_order: int = 0

    def total(self) -> int:
        total = 0
        for part in self:
            total = total * _TIER + part
        return total


def pair_swiss(entrants: Sequence[str], meetings: Sequence[Meeting], last: bool = False) -> list[Pair]:
    """The next round, top board first and byes last, or nothing if no two can meet.

    `entrants` are those now in, strongest first. `last` says that no round need be possible after this one.
    """
    ranked = _ranked(entrants, meetings)
    costs = _pair_costs(ranked)
    byes = [_bye_cost(entrant, len(ranked) - place) for place, entrant in enumerate(ranked)]
    matched = _match(costs, byes)
    if not matched:
        return []
    if not last and len(ranked) <= _SMALL_FIELD:
        matched = _avoid_dead_end(ranked, matched, costs, byes)
    matched.sort(key=lambda edge: ([-ranked[place].half_points for place in edge], edge))
    pairs = [_with_colours(ranked[high], ranked[low], board) for board, (high, low) in enumerate(matched)]
    return pairs + [(ranked[place].id, None) for place in _left_out(matched, len(ranked))]


def _ranked(entrants: Sequence[str], meetings: Sequence[Meeting]) -> list[_Entrant]:
    found = defaultdict(_Entrant, {member: _Entrant(member) for member in entrants})
    for meeting in sorted(meetings, key=lambda meeting: meeting.round):
        if meeting.dark is None:
            found[meeting.light].byes += 1
            found[meeting.light].half_points += round(2 * meeting.points[0])
            continue
        sides = (meeting.light, meeting.dark, LIGHT), (meeting.dark, meeting.light, DARK)
        for (member, opponent, colour), points in zip(sides, meeting.points, strict=True):
            entrant = found[member]
            entrant.half_points += round(2 * points)
            entrant.opponents.add(opponent)
            if meeting.played:
                entrant.colours.append(colour)
            elif points:
                entrant.forfeit_wins += 1
    return sorted((found[member] for member in entrants), key=lambda entrant: -entrant.half_points)


def _colour_faults(entrant: _Entrant, colour: int) -> tuple[int, int, int] | None:
    """As `_Cost` has them, or None if the entrant may not have that colour."""
    lead = sum(entrant.colours) * colour
    if lead >= MOST_IMBALANCE:
        return None
    return entrant.colours[-2:] == [colour] * 2, lead > 0, lead == 0 and entrant.colours[-1:] == [colour]


def _colour_options(high: _Entrant, low: _Entrant) -> dict[int, tuple[int, int, int]]:
    """The faults of each colour that `high` may have."""
    options = {}
    for colour in (LIGHT, DARK):
        if (own := _colour_faults(high, colour)) and (other := _colour_faults(low, -colour)):
            options[colour] = own[0] + other[0], own[1] + other[1], own[2] + other[2]
    return options


def _pair_costs(ranked: list[_Entrant]) -> dict[Edge, _Cost]:
    """For each two places whose entrants may meet."""
    group_sizes = Counter(entrant.half_points for entrant in ranked)
    costs = {}
    for (upper, high), (lower, low) in combinations(enumerate(ranked), 2):
        if low.id not in high.opponents and (options := _colour_options(high, low)):
            third, imbalance, again = min(options.values())
            gap = high.half_points - low.half_points
            # A score group's top half meets its bottom half, and its last floats to the next group's first.
            ideal_distance = 1 if gap else group_sizes[high.half_points] // 2
            costs[upper, lower] = _Cost(
                third_in_a_row=third,
                score_gap=gap**2,
                imbalance=imbalance,
                same_colour_again=again,
                out_of_order=(lower - upper - ideal_distance) ** 2,
            )
    return costs


def _bye_cost(entrant: _Entrant, place_from_last: int) -> _Cost:
    return _Cost(
        earlier_byes=entrant.byes,
        bye_after_no_game=entrant.forfeit_wins + (not entrant.colours),
        bye_score=entrant.half_points,
        out_of_order=place_from_last**2,
    )


def _match(costs: dict[Edge, _Cost], byes: list[_Cost]) -> list[Edge]:
    """As many pairs as can be, at the least cost. A large field tries the likeliest pairs first."""
    totals = {edge: cost.total() for edge, cost in costs.items()}
    spared = [bye.total() for bye in byes]
    weights = {(high, low): spared[high] + spared[low] - total for (high, low), total in totals.items()}
    count, length = len(byes), _SHORTLIST
    fewest_byes = min((bye.earlier_byes for bye in byes), default=0)
    while count > _WHOLE_FIELD and length < count:
        matched = best_matching({edge: weights[edge] for edge in _shortlist(totals, length)})
        if (
            len(matched) == count // 2
            and not any(costs[edge].third_in_a_row for edge in matched)
            and all(byes[place].earlier_byes == fewest_byes for place in _left_out(matched, count))
        ):
            return matched
        length *= 3
    return best_matching(weights)


def _shortlist(totals: _Weights, length: int) -> list[Edge]:
    """Each entrant's cheapest pairs, and those with neighbours in rank, which join the score groups."""
    taken: Counter[int] = Counter()
    edges = []
    for high, low in sorted(totals, key=totals.__getitem__):
        if min(taken[high], taken[low]) < length or low - high <= length:
            edges.append((high, low))
            taken.update((high, low))
    return edges


def _left_out(matched: list[Edge], count: int) -> list[int]:
    return sorted(set(range(count)).difference(*matched))


def _avoid_dead_end(
    ranked: list[_Entrant], matched: list[Edge], costs: dict[Edge, _Cost], byes: list[_Cost]
) -> list[Edge]:
    """Six who alternate colours for three rounds are left as two triangles, and two of them need byes."""
    unmet = [
        (upper, lower)
        for (upper, high), (lower, low) in combinations(enumerate(ranked), 2)
        if low.id not in high.opponents
    ]

    def leaves_a_full_round(pairs: list[Edge]) -> bool:
        return len(best_matching({edge: 0 for edge in unmet if edge not in pairs})) == len(ranked) // 2

    def cost(pairs: list[Edge]) -> _Cost:
        parts = [costs[edge] for edge in pairs] + [byes[place] for place in _left_out(pairs, len(ranked))]
        return _Cost(*map(sum, zip(*parts, strict=True)))

    if leaves_a_full_round(matched):
        return matched
    others = [_match({edge: costs[edge] for edge in costs if edge != banned}, byes) for banned in matched]
    as_fair = [
        pairs for pairs in others if len(pairs) == len(matched) and cost(pairs)[:2] <= cost(matched)[:2]
    ]
    return min(filter(leaves_a_full_round, as_fair), key=cost, default=matched)


def _with_colours(high: _Entrant, low: _Entrant, board: int) -> Pair:
    options = _colour_options(high, low)
    # Between equal claims: the reverse of when they last differed, or else of the higher one's last game.
    latest_first = zip(reversed(high.colours), reversed(low.colours), strict=False)
    had = [own for own, other in latest_first if own != other] or high.colours[-1:]
    due = -had[0] if had else (LIGHT, DARK)[board % 2]
    colour = min(options, key=lambda colour: (options[colour], colour != due))
    return (high.id, low.id) if colour == LIGHT else (low.id, high.id)
