"""The results of a match so far, and the figures that follow from them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pearwood.arena.ratings import (
    SPRT_BOUND,
    elo_estimate,
    log_likelihood_ratio,
    performance,
    ratings,
    score_estimate,
)
from pearwood.arena.report import MatchReport
from pearwood.arena.results import Result, Timing

_Points = list[list[float]]


@dataclass
class _Pairing:
    """The points of its first player, by opening."""

    samples: dict[object, list[float]] = field(default_factory=dict)
    distinct: dict[object, list[float]] = field(default_factory=dict)

    @property
    def games(self) -> int:
        return sum(map(len, self.samples.values()))

    def points(self, of_first: bool = True) -> tuple[_Points, _Points]:
        samples, distinct = (
            [sample if of_first else [1 - points for points in sample] for sample in by_opening.values()]
            for by_opening in (self.samples, self.distinct)
        )
        return samples, distinct


class Standings:
    def __init__(
        self, rules: str, names: Iterable[str] = (), sprt: tuple[float, float] | None = None
    ) -> None:
        """A name that is not among `names` joins with its first game."""
        self._rules = rules
        self._places = {name: place for place, name in enumerate(names)}
        self._sprt = sprt
        self._llr = 0.0
        self._endings: Counter[str] = Counter()
        self._forfeits: list[dict[str, str]] = []
        self._pairings: defaultdict[tuple[int, int], _Pairing] = defaultdict(_Pairing)
        self._lines: set[tuple[tuple[str, str], str]] = set()
        self._repeats = 0
        self._timings: defaultdict[str, Timing] = defaultdict(Timing)
        self._lost_on_time: Counter[str | None] = Counter()

    def add(self, result: Result) -> None:
        light, dark = (self._places.setdefault(name, len(self._places)) for name in result.names)
        self._endings[result.reason] += 1
        for name, timing in zip(result.names, result.timings, strict=True):
            self._timings[name] += timing
        if result.forfeit:
            self._forfeits.append(
                {"round": result.round, "name": result.loser or "", "reason": result.forfeit}
            )
        if result.reason == "time":
            self._lost_on_time[result.loser] += 1
        if result.light_points is None:
            return
        pairing = self._pairings[min(light, dark), max(light, dark)]
        points = result.light_points if light < dark else 1 - result.light_points
        # Two players may have met in several matches, whose openings of one number have nothing in common.
        opening = self._endings.total() if result.pair is None else (result.match, result.pair)
        pairing.samples.setdefault(opening, []).append(points)
        if (result.names, result.line) in self._lines:
            self._repeats += 1
        else:
            self._lines.add((result.names, result.line))
            pairing.distinct.setdefault(opening, []).append(points)
        if self._sprt and light > dark:  # the second game of a pair
            samples, distinct = pairing.points()
            self._llr = log_likelihood_ratio(samples, *self._sprt, distinct)

    @property
    def decided(self) -> bool:
        return abs(self._llr) >= SPRT_BOUND

    def report(self, budgets: Mapping[str, float | None] | None = None) -> MatchReport:
        """`budgets` are the seconds that each player was given for a move."""
        names, pairings = list(self._places), sorted(self._pairings.items())
        elos = ratings({pair: pairing.points()[0] for pair, pairing in pairings}, len(names))
        times = [self._times(name, (budgets or {}).get(name)) for name in names]
        report = MatchReport(
            rules=self._rules,
            games=self._endings.total(),
            repeats=self._repeats,
            players=[{"name": name, **self._figures(place, elos)} for place, name in enumerate(names)],
            pairings=[
                {"name": names[first], "opponent": names[second], **_summary(*pairing.points())}
                for (first, second), pairing in pairings
            ],
            endings=dict(sorted(self._endings.items())),
            forfeits=list(self._forfeits),
            times=times,
            remarks=[*self._doubts(), *filter(None, map(_overuse, times))],
        )
        if self._sprt:
            accepted = None if not self.decided else self._sprt[self._llr > 0]
            report["sprt"] = {"elo": list(self._sprt), "llr": round(self._llr, 2), "accepted": accepted}
        return report

    def _figures(self, place: int, elos: list[float]) -> dict[str, Any]:
        samples: _Points = []
        distinct: _Points = []
        opponents = []
        for pair, pairing in self._pairings.items():
            if place in pair:
                own, own_distinct = pairing.points(place == pair[0])
                samples += own
                distinct += own_distinct
                opponents.append((elos[sum(pair) - place], pairing.games))
        row = _summary(samples, distinct)
        if samples:
            # The ratings that would make the ends of the score's interval. The average moves with the player.
            elo, share = elos[place], 1 - 1 / len({one for pair in self._pairings for one in pair})
            low, high = (elo + share * (performance(end, opponents) - elo) for end in row["score_interval"])
            row["elo"], row["elo_interval"] = (
                round(elo, 1),
                [round(min(low, elo), 1), round(max(high, elo), 1)],
            )
        return row

    def _times(self, name: str, budget: float | None) -> dict[str, Any]:
        timing = self._timings[name]
        return {
            "name": name,
            "moves": timing.moves,
            "mean": round(timing.total / timing.moves, 5) if timing.moves else None,
            "longest": timing.longest if timing.moves else None,
            "start_up": timing.start_up,
            "budget": budget,
            "lost_on_time": self._lost_on_time[name],
        }

    def _doubts(self) -> Iterable[str]:
        if self._repeats:
            yield (
                f"Games that repeat another move for move: {self._repeats} of {self._endings.total()}. "
                "They count for the score, but not as evidence. More openings would help."
            )
        groups: list[set[int]] = []
        for pair in map(set, self._pairings):
            groups = [
                *(one for one in groups if not one & pair),
                pair.union(*(g for g in groups if g & pair)),
            ]
        if len(groups) > 1:
            yield f"The players form {len(groups)} groups that never met, so Elo compares only within one."


def _overuse(times: dict[str, Any]) -> str | None:
    """What a margin or a budget that nobody enforces lets through."""
    mean, budget = times["mean"], times["budget"]
    if mean is None or budget is None or mean <= 1.5 * budget + 0.002:
        return None
    return f"{times['name']} took {mean:.3f} s a move on average, where {budget:g} s was given."


def _summary(samples: _Points, distinct: _Points) -> dict[str, Any]:
    tally = Counter(points for sample in samples for points in sample)
    counts = {"wins": tally[1], "draws": tally[0.5], "losses": tally[0]}
    if not samples:
        return counts | dict.fromkeys(("score", "score_interval", "elo", "elo_interval"))
    score, elo = score_estimate(samples, distinct), elo_estimate(samples, distinct)
    return counts | {
        "score": score.value,
        "score_interval": [round(score.low, 4), round(score.high, 4)],
        "elo": round(elo.value, 1),
        "elo_interval": [round(elo.low, 1), round(elo.high, 1)],
    }
