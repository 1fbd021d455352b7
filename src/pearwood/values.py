"""The plain values that every layer shares: players, moves, events and outcomes."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pearwood.messages import Message, joined, msg, pmsg

Player: TypeAlias = Literal["light", "dark"]
Tally: TypeAlias = dict[Player, int]
State: TypeAlias = tuple[bytes, int, int]  # a position's cells, side to move and quiet count
Key: TypeAlias = tuple[bytes, int]  # the part of a State that repetition compares
PLAYERS: tuple[Player, Player] = ("light", "dark")
DRAW = "1/2-1/2"
WIN_FOR: dict[Player, str] = {"light": "1-0", "dark": "0-1"}
# The endings that no board shows.
DECLARED_REASONS = ("resignation", "agreement", "time", "forfeit", "adjudication")
CUT_SHORT_REASONS = ("deadlock", "repetition", "stall")

# What people read in place of the identifiers.
PLAYER_NAMES: dict[Player, Message] = {"light": msg("light"), "dark": msg("dark")}
_REASON_NAMES = {
    "adjudication": pmsg("ending", "adjudication"),
    "agreement": pmsg("ending", "agreement"),
    "deadlock": pmsg("ending", "deadlock"),
    "forfeit": pmsg("ending", "forfeit"),
    "goal": pmsg("ending", "goal"),
    "repetition": pmsg("ending", "repetition"),
    "resignation": pmsg("ending", "resignation"),
    "stall": pmsg("ending", "stall"),
    "stuck": pmsg("ending", "stuck"),
    "time": pmsg("ending", "time"),
    "wipeout": pmsg("ending", "wipeout"),
}


def other(player: Player) -> Player:
    return "dark" if player == "light" else "light"


def moves_in(plies: int) -> int:
    """Lengths are told to players in moves, as a record numbers them: one for each player counts as one."""
    return (plies + 1) // 2


class Move(str):
    """A move, which is its standard spelling: `6@a2`, `b7-d7-d5` or `pass`."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"


PASS_MOVE = Move("pass")


class Event:
    """Something that happened in a move. Each game has its own kinds."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended: `result` is `1-0`, `0-1` or `1/2-1/2`, and `reason` names the ending."""

    result: str
    reason: str

    @property
    def winner(self) -> Player | None:
        return next((player for player in PLAYERS if WIN_FOR[player] == self.result), None)

    def __str__(self) -> str:
        return f"{self.result} ({self.reason})"


def outcome_name(outcome: Outcome) -> Message:
    return joined("", [outcome.result, " (", _REASON_NAMES.get(outcome.reason, outcome.reason), ")"])


def game_over(outcome: Outcome) -> Message:
    """As the cause of a refusal."""
    return msg("the game is over: {outcome}", outcome=outcome_name(outcome))
