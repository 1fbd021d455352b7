"""What searches and proofs return."""

from dataclasses import dataclass

from pearwood.compiled.native import PROVEN, WIN
from pearwood.engine.weights import Calibration
from pearwood.values import Move, Player, other


@dataclass(frozen=True, slots=True)
class Score:
    """How the game stands for `player`."""

    player: Player
    chance: float  # of winning, from 0 to 1; a draw counts half
    win_in: int | None = None  # plies to a forced win, or minus those to a forced loss

    def seen_by(self, player: Player) -> "Score":
        if player == self.player:
            return self
        return Score(player, 1 - self.chance, None if self.win_in is None else -self.win_in)

    def __str__(self) -> str:
        if self.win_in is None:
            return f"{self.player} {min(max(self.chance, 0.01), 0.99):.0%}"
        return f"{self.player if self.win_in > 0 else other(self.player)} wins in {abs(self.win_in)}"


def score_for(player: Player, points: int, calibration: Calibration) -> Score:
    """A Score from the search's own units."""
    if abs(points) > PROVEN:
        return Score(player, float(points > 0), WIN - points if points > 0 else -WIN - points)
    return Score(player, calibration.chance(points))


@dataclass(frozen=True, slots=True)
class Variation:
    line: list[Move]
    score: Score

    @property
    def move(self) -> Move:
        return self.line[0]


@dataclass(frozen=True, slots=True)
class SearchResult:
    """`move`, `line` and `score` are those of the first of `variations`, which is the best."""

    variations: list[Variation]
    depth: int
    nodes: int
    seconds: float

    @property
    def move(self) -> Move:
        return self.variations[0].move

    @property
    def line(self) -> list[Move]:
        return self.variations[0].line

    @property
    def score(self) -> Score:
        return self.variations[0].score


@dataclass(frozen=True, slots=True)
class Proof:
    """`value` is win, loss or draw for the player to move, or unknown."""

    value: str
    plies: int | None  # to the end with best play, or at most that many if `depth` is less; None if unknown
    line: list[Move]
    nodes: int
    depth: int  # neither side can force a win in fewer plies than this
