"""Points, tie-breaks and ranks. Articles are those of FIDE's tie-break regulations (C.07) of March 2026."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pearwood.service.club.data import System, TieBreak
from pearwood.service.club.meetings import Meeting

TIE_BREAKS: dict[System, tuple[TieBreak, ...]] = {
    "round-robin": ("direct", "sonneborn_berger", "wins", "dark_games"),
    "swiss": ("buchholz_cut", "buchholz", "sonneborn_berger", "direct", "wins"),
}


class Standing(NamedTuple):
    member: str
    rank: int  # shared by those whom no tie-break parts
    points: float
    tie_breaks: list[float]  # as TIE_BREAKS names them


class _Round(NamedTuple):
    """One entrant's."""

    opponent: str | None = None
    points: float = 0
    played: bool = False
    dark: bool = False
    open: bool = False
    paired: bool = True  # False before a late entry and after a withdrawal

    @property
    def missed(self) -> bool:
        """FIDE's "voluntary unplayed round"."""
        return not (self.played or self.open or self.points)


def standings(entrants: Sequence[str], meetings: Sequence[Meeting], system: System) -> list[Standing]:
    """Best first, and equals in the order given. An open game counts for nothing yet."""
    table = _CrossTable(meetings, system)
    scores = {member: [table.points(member)] for member in entrants}
    for tie_break in TIE_BREAKS[system]:
        ties = defaultdict(list)
        for member in entrants:
            ties[tuple(scores[member])].append(member)
        for tied in ties.values():
            for member, value in zip(tied, table.tie_break(tie_break, tied), strict=True):
                scores[member].append(float(value))
    rows: list[Standing] = []
    for place, member in enumerate(sorted(entrants, key=scores.__getitem__, reverse=True), start=1):
        rank = rows[-1].rank if rows and scores[rows[-1].member] == scores[member] else place
        rows.append(Standing(member, rank, scores[member][0], scores[member][1:]))
    return rows


class _CrossTable:
    def __init__(self, meetings: Sequence[Meeting], system: System) -> None:
        self._swiss = system == "swiss"
        self._length = max((meeting.round for meeting in meetings), default=0)
        self._rounds: dict[str, list[_Round]] = defaultdict(lambda: [_Round(paired=False)] * self._length)
        for meeting in meetings:
            number, light, dark, result, played = meeting
            is_open = result == "*"
            played = played and not is_open
            self._rounds[light][number - 1] = _Round(dark, meeting.points[0], played, False, is_open)
            if dark is not None:
                self._rounds[dark][number - 1] = _Round(light, meeting.points[1], played, True, is_open)
        self._adjusted = {member: self._adjusted_score(member) for member in self._rounds}

    def points(self, member: str) -> float:
        return float(sum(entry.points for entry in self._rounds[member]))

    def tie_break(self, name: TieBreak, tied: list[str]) -> list[float]:
        match name:
            case "direct":
                return self._direct_encounter(tied)
            case "wins":
                return [sum(entry.points == 1 for entry in self._rounds[member]) for member in tied]
            case "dark_games":
                return [sum(entry.dark and entry.played for entry in self._rounds[member]) for member in tied]
            case "sonneborn_berger":
                return [sum(entry.points * score for entry, score in self._faced(member)) for member in tied]
            case "buchholz":
                return [sum(score for _, score in self._faced(member)) for member in tied]
            case "buchholz_cut":
                return [self._buchholz_cut(member) for member in tied]

    def _adjusted_score(self, member: str) -> float:
        """An entrant's worth to opponents: in a Swiss, rounds after a withdrawal are draws (16.3)."""
        score = self.points(member)
        for entry in reversed(self._rounds[member]) if self._swiss else ():
            if not entry.missed:
                break
            score += 0 if entry.paired else 0.5
        return score

    def _faced(self, member: str) -> list[tuple[_Round, float]]:
        """Each finished round with its opponent's score. In a Swiss an unplayed one has a dummy's (16.4)."""
        own, faced = self.points(member), []
        for entry in self._rounds[member]:
            if not entry.open:
                score = self._length / 2 if entry.opponent is None else self._adjusted[entry.opponent]
                faced.append((entry, min(own, score) if self._swiss and not entry.played else score))
        return faced

    def _buchholz_cut(self, member: str) -> float:
        """Without the lowest score, which is that of a missed round if there is one (16.5)."""
        faced = self._faced(member)
        scores = [score for _, score in faced]
        return sum(scores) - min([score for entry, score in faced if entry.missed] or scores, default=0)

    def _direct_encounter(self, tied: list[str]) -> list[float]:
        """Points among the tied, if all have met equally often. Forfeits count in a round robin (15.2)."""
        group, points = set(tied), []
        times: set[int] = set()
        for member in tied:
            games = [
                entry
                for entry in self._rounds[member]
                if entry.opponent in group and (entry.played if self._swiss else not entry.open)
            ]
            met = Counter(entry.opponent for entry in games)
            times.update(met[other] for other in tied if other != member)
            points.append(sum(entry.points for entry in games))
        return points if len(times) == 1 else [0] * len(tied)
