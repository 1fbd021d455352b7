"""The plain values that a Storage keeps, and the changes that it makes to them.

A game is a small header, which every change rewrites, and parts that seldom change: its moves in chunks
of 100, and its tags and comments. So a move costs the same however long the game is.
"""

from dataclasses import dataclass
from typing import TypeAlias, TypedDict

from pearwood.service.data import Seat
from pearwood.values import Player


class GameHeader(TypedDict):
    """One that comes from storage may hold anything, until it has passed `saving.check_header`."""

    id: str
    version: int  # goes up with every change
    line_version: int
    damaged: bool  # whether it could not be read when that was last tried
    rules: str
    start: str  # position text
    opponent: str
    side: Player
    joined: bool
    light_name: str
    dark_name: str
    turn: Player
    result: str
    reason: str | None
    called_off: bool
    created: float  # Unix time
    updated: float
    expires: float | None
    clock: str | None  # JSON
    deadline: float | None  # in uptime, while a clock runs
    free_moves: str  # players, separated by spaces
    offer: str | None  # its kind, a space, and who made it
    rematch: str | None
    plies: int
    commented_to: int
    moves: str  # those after the last chunk, separated by spaces


@dataclass(frozen=True, slots=True)
class StoredGame:
    header: GameHeader
    chunks: list[str]  # moves, separated by spaces
    annotations: tuple[str, str] | None  # the tags and the comments, as JSON; None only by damage


@dataclass(frozen=True, slots=True)
class StoredSeat:
    """One token for a seat. A seat has one for each device or program that holds it."""

    digest: bytes  # of the token
    game: str
    seat: Seat
    browser: bytes | None  # the digest of its key; a program has none


@dataclass(frozen=True, slots=True)
class Handover:
    """A code that gives a seat to another device."""

    game: str
    digest: bytes  # of the code
    seat: Seat
    expires: float  # Unix time
    used_by: bytes | None = None  # the digest of a browser's key, or of a program's new token


@dataclass(frozen=True, slots=True)
class SaveGame:
    """Unless the game is `new`, this raises StaleGameError if the version before is not the stored one."""

    header: GameHeader
    new: bool
    chunks: dict[int, str | None]  # those that have changed, by number from 0; None deletes one
    annotations: tuple[str, str] | None  # if they have changed


@dataclass(frozen=True, slots=True)
class MarkDamaged:
    game: str
    damaged: bool


@dataclass(frozen=True, slots=True)
class DeleteGame:
    """Its seats and handovers go with it."""

    game: str


@dataclass(frozen=True, slots=True)
class SaveSeat:
    """Takes the place of the token that the same browser has for that seat."""

    seat: StoredSeat
    replace_only: bool = False  # do nothing if it has none


@dataclass(frozen=True, slots=True)
class DeleteSeat:
    """Deletes a seat's tokens and handovers, and with the last seat the game."""

    game: str
    seat: Seat


@dataclass(frozen=True, slots=True)
class SaveHandover:
    """Takes the place of the seat's unused one."""

    handover: Handover


@dataclass(frozen=True, slots=True)
class SaveUptime:
    seconds: float


Change: TypeAlias = SaveGame | MarkDamaged | DeleteGame | SaveSeat | DeleteSeat | SaveHandover | SaveUptime


def is_unfinished(header: GameHeader) -> bool:
    return header["result"] == "*" and not header["called_off"] and not header["damaged"]


def is_contested(header: GameHeader) -> bool:
    """Whether two friends are playing it, and both have moved."""
    return _between_friends(header) and is_unfinished(header) and header["plies"] > 1


def is_waiting_for(header: GameHeader, seat: Seat) -> bool:
    """Whether a friend waits for this seat's move, or for its answer to an offer."""
    asked = header["offer"] is not None and not header["offer"].endswith(f" {seat}")
    return _between_friends(header) and (asked or (is_unfinished(header) and header["turn"] == seat))


def list_order(header: GameHeader, seat: Seat) -> tuple[bool, bool, float, str]:
    """A sort key: first the games that wait for the seat, then the unfinished, each with the latest first."""
    return not is_waiting_for(header, seat), not is_unfinished(header), -header["updated"], header["id"]


def _between_friends(header: GameHeader) -> bool:
    return header["opponent"] == "friend" and bool(header["joined"]) and not header["damaged"]
