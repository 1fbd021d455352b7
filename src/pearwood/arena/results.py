"""All that the standings need of a game, read from its record, so that a stored game counts as a new one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from pearwood.arena.match import digest
from pearwood.arena.move_notes import elapsed_in
from pearwood.game import Game
from pearwood.values import DRAW, PLAYERS

CUT_OFF = "cut-off"
UNFINISHED = "unfinished"
_POINTS = {"1-0": 1.0, DRAW: 0.5, "0-1": 0.0}


@dataclass(frozen=True, slots=True)
class Timing:
    """One player's, in seconds."""

    moves: int = 0
    total: float = 0.0
    longest: float = 0.0
    start_up: float = 0.0  # the longest

    def __add__(self, more: "Timing") -> "Timing":
        return Timing(
            self.moves + more.moves,
            self.total + more.total,
            max(self.longest, more.longest),
            max(self.start_up, more.start_up),
        )


@dataclass(frozen=True, slots=True)
class Result:
    names: tuple[str, str]  # light's and dark's
    light_points: float | None  # None for a game with no result, which counts for no one
    reason: str
    forfeit: str | None
    round: str
    match: str  # its fingerprint
    pair: int | None  # the opening's number, in an arena's game
    line: str  # the digest of its moves and result
    timings: tuple[Timing, Timing]

    @classmethod
    def of(cls, game: Game) -> "Result":
        tags, outcome = game.tags, game.outcome
        unfinished = CUT_OFF if tags.get("Termination") == CUT_OFF else UNFINISHED
        number = "Match" in tags and re.fullmatch(r"\d+\.\d+\.(\d{1,9})", tags.get("Round", ""))
        return cls(
            (tags.get("Light", ""), tags.get("Dark", "")),
            _POINTS[outcome.result] if outcome else None,
            outcome.reason if outcome else unfinished,
            tags.get("Forfeit"),
            tags.get("Round", ""),
            tags.get("Match", ""),
            (int(number[1]) - 1) // 2 if number else None,
            digest((str(game.start), " ".join(game.moves), outcome and outcome.result)),
            _timings(game),
        )

    @property
    def loser(self) -> str | None:
        return None if self.light_points in (None, 0.5) else self.names[self.light_points == 1]


def _timings(game: Game) -> tuple[Timing, Timing]:
    spent: dict[str, list[float]] = {side: [] for side in PLAYERS}
    for plies, ply in enumerate(game.plies, start=1):
        if (seconds := elapsed_in(game.comments.get(plies, ()))) is not None:
            spent[ply.player].append(seconds)
    if "ForfeitSeconds" in game.tags:
        spent[game.turn].append(_seconds(game.tags, "ForfeitSeconds"))
    light, dark = (
        Timing(len(times), sum(times), max(times, default=0), _seconds(game.tags, f"{side.title()}StartUp"))
        for side, times in spent.items()
    )
    return light, dark


def _seconds(tags: Mapping[str, str], name: str) -> float:
    text = tags.get(name, "")
    return float(text) if re.fullmatch(r"\d{1,9}(\.\d+)?", text) else 0.0
