"""The plain values that a Storage keeps, and the changes that it makes to them.

A game is a small header, which every change rewrites, and parts that seldom change: its moves in chunks
of 100, and its annotations. So a move costs the same however long the game is.
"""

from typing import NamedTuple, TypeAlias, TypedDict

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
    analysed: bool  # it has variations, or was saved from the analysis board


class StoredGame(NamedTuple):
    header: GameHeader
    chunks: list[str]  # moves, separated by spaces
    annotations: tuple[str, ...] | None  # as `Annotations.to_json` gives them; None only by damage


class StoredSeat(NamedTuple):
    """One token for a seat. A seat has one for each device or program that holds it."""

    digest: bytes  # of the token
    game: str
    seat: Seat
    browser: bytes | None  # the digest of its key; a program has none


class Handover(NamedTuple):
    """A code that gives a seat to another device. Saved, it takes the place of the seat's unused one."""

    game: str
    digest: bytes  # of the code
    seat: Seat
    expires: float  # Unix time
    used_by: bytes | None = None  # the digest of a browser's key, or of a program's new token


class SaveGame(NamedTuple):
    """Unless the game is `new`, this raises StaleGameError if the version before is not the stored one."""

    header: GameHeader
    new: bool
    chunks: dict[int, str | None]  # those that have changed, by number from 0; None deletes one
    annotations: tuple[str, ...] | None  # if they have changed


class MarkDamaged(NamedTuple):
    game: str
    damaged: bool


class DeleteGame(NamedTuple):
    """Its seats and handovers go with it."""

    game: str


class SaveSeat(NamedTuple):
    """Takes the place of the token that the same browser has for that seat."""

    seat: StoredSeat
    replace_only: bool = False  # do nothing if it has none


class DeleteSeat(NamedTuple):
    """Deletes a seat's tokens and handovers, and with the last seat the game."""

    game: str
    seat: Seat


class SaveUptime(NamedTuple):
    seconds: float


Change: TypeAlias = SaveGame | MarkDamaged | DeleteGame | SaveSeat | DeleteSeat | Handover | SaveUptime
