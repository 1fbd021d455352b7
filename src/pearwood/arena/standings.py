"""The results of a match so far, and the report on them."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

from pearwood.arena.match import CUT_OFF, Fixture, Match
from pearwood.arena.ratings import SPRT_BOUND, elo_estimate, log_likelihood_ratio, ratings, score_estimate
from pearwood.game import Game
from pearwood.values import DRAW


@dataclass(frozen=True, slots=True)
class Result:
    light_points: float | None  # None for a cut-off, which is no result and counts for no one
    reason: str
    forfeit: str | None

    @classmethod
    def of(cls, game: Game) -> "Result":
        if not game.outcome:
            return cls(None, CUT_OFF, None)
        points = {"1-0": 1.0, DRAW: 0.5, "0-1": 0.0}[game.outcome.result]
        return cls(points, game.outcome.reason, game.tags.get("Forfeit"))


class Standings:
    def __init__(self, match: Match, sprt: tuple[float, float] | None) -> None:
        self._match = match
        self._sprt = sprt
        self._endings: Counter[str] = Counter()
        self._forfeits: list[dict[str, str]] = []
        # By pairing and opening, the points of the pairing's first player.
        self._points: defaultdict[tuple[int, int], dict[int, list[float]]] = defaultdict(dict)
        self._llr = 0.0

    def add(self, fixture: Fixture, result: Result) -> None:
        self._endings[result.reason] += 1
        if result.forfeit:
            self._forfeits.append({"round": str(fixture), "reason": result.forfeit})
        if result.light_points is None:
            return
        openings = self._points[fixture.first, fixture.second]
        points = 1 - result.light_points if fixture.number % 2 else result.light_points
        openings.setdefault(fixture.number // 2, []).append(points)
        if self._sprt and fixture.number % 2:
            self._llr = log_likelihood_ratio(list(openings.values()), *self._sprt)

    @property
    def decided(self) -> bool:
        return abs(self._llr) >= SPRT_BOUND

    def report(self) -> dict[str, Any]:
        names = self._match.names
        pairings = {pairing: list(openings.values()) for pairing, openings in sorted(self._points.items())}
        players = []
        for index, rating in enumerate(ratings(pairings, len(names))):
            samples = [
                sample if index == pairing[0] else [1 - points for points in sample]
                for pairing, openings in pairings.items()
                for sample in openings
                if index in pairing
            ]
            row = {"name": names[index], **_summary(samples)}
            if samples:
                # The lead is over the others; the rating is against an average that includes the player.
                share = 1 - 1 / len(names)
                margins = [end - row["elo"] for end in row["elo_interval"]]
                row["elo_interval"] = [round(rating + share * margin, 1) for margin in margins]
                row["elo"] = round(rating, 1)
            players.append(row)
        report = {
            "rules": self._match.rules,
            "games": self._endings.total(),
            "players": players,
            "pairings": [
                {"name": names[first], "opponent": names[second], **_summary(samples)}
                for (first, second), samples in pairings.items()
            ],
            "endings": dict(sorted(self._endings.items())),
            "forfeits": self._forfeits,
        }
        if self._sprt:
            accepted = None if not self.decided else self._sprt[self._llr > 0]
            report["sprt"] = {"elo": list(self._sprt), "llr": round(self._llr, 2), "accepted": accepted}
        return report


def _summary(samples: list[list[float]]) -> dict[str, Any]:
    tally = Counter(points for sample in samples for points in sample)
    counts = {"wins": tally[1], "draws": tally[0.5], "losses": tally[0]}
    if not samples:
        return counts | dict.fromkeys(("score", "score_interval", "elo", "elo_interval"))
    score, elo = score_estimate(samples), elo_estimate(samples)
    return counts | {
        "score": score.value,
        "score_interval": [round(score.low, 4), round(score.high, 4)],
        "elo": round(elo.value, 1),
        "elo_interval": [round(elo.low, 1), round(elo.high, 1)],
    }
