"""The plain values that a ClubStorage keeps, and the changes that it makes to them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol, TypeAlias

from pearwood.service.club.data import ClubResult, Stage, System
from pearwood.service.data import HeadStartSize
from pearwood.service.stored import Change
from pearwood.values import Player


class ClubSettings(NamedTuple):
    id: int = 1  # there is one row at most
    name: str = ""
    members_only: bool = False
    invitation: bytes | None = None  # the digest of its code
    limits: str = "{}"  # JSON: those that differ from the defaults


class Member(NamedTuple):
    id: str
    name: str
    bot: bool
    organiser: bool
    owner: bytes  # the digest of the key that holds their seats, as a browser's holds a guest's
    created: float  # Unix time


class Credential(NamedTuple):
    """A secret that gives a member's key: a browser's cookie, a bot's token, or a code."""

    digest: bytes  # of the secret
    member: str
    kind: Literal["device", "link", "recovery"]
    sealed: bytes  # the key, which only the secret can open
    active: bool = False  # of a device's profiles, the one in use
    expires: float | None = None  # Unix time, for a link


class Challenge(NamedTuple):
    id: str
    sender: str
    recipient: str | None  # None if anyone may accept
    rules: str
    seconds: int | None  # None without a clock
    increment: int
    rated: bool
    side: Player | Literal["random"]
    head_start: HeadStartSize | None = None
    head_start_to: Literal["me", "opponent"] = "me"
    declined: bool = False
    expires: float = 0.0  # Unix time


class ClubGame(NamedTuple):
    """A game between members, or a bye. Its players may since have left."""

    id: str  # the hosted game's too, if there is one
    rules: str
    light: str
    dark: str | None  # None for a bye
    rated: bool
    created: float  # Unix time
    tournament: str | None = None
    round: int = 0
    board: int = 0
    hosted: bool = True
    result: ClubResult = "*"
    reason: str | None = None


class RatedGame(NamedTuple):
    """One step of two ratings. There is one for a ClubGame at most, so no result can count twice."""

    id: str  # the ClubGame's
    game: str
    light: str
    dark: str
    score: float  # light's
    ended: float  # Unix time
    light_mu_before: float
    light_sigma_before: float
    dark_mu_before: float
    dark_sigma_before: float
    light_mu: float
    light_sigma: float
    dark_mu: float
    dark_sigma: float


class Tournament(NamedTuple):
    id: str
    name: str
    rules: str
    seconds: int | None
    increment: int
    rated: bool
    system: System
    rounds: int  # of a Swiss
    cycles: int  # of a round robin
    wooden: bool
    no_show_seconds: int
    pause_seconds: int | None
    stage: Stage = "entry"
    round: int = 0


class Entrant(NamedTuple):
    tournament: str
    member: str
    withdrawn: bool = False


Row: TypeAlias = ClubSettings | Member | Credential | Challenge | ClubGame | RatedGame | Tournament | Entrant


def key_length(kind: type[Row]) -> int:
    """How many of a row's first fields tell it from the others."""
    return 2 if kind in (Credential, Entrant) else 1


class SaveProgress(NamedTuple):
    """It goes with its member."""

    member: str
    progress: str  # JSON


class AdoptSeats(NamedTuple):
    """Reserves a guest's seats for a member. The tokens that open pages have stay good."""

    browser: bytes
    owner: bytes


class RekeySeats(NamedTuple):
    """Reserves a member's seats for their new key, and ends every token of those seats."""

    old: bytes
    new: bytes


class RenameSeats(NamedTuple):
    """Changes a member's name in the club's games, and the version of each game that this alters."""

    member: str
    name: str


class DropSeats(NamedTuple):
    """DeleteSeat for all that a key holds, whose name also goes from the games that friends keep."""

    owner: bytes


ClubChange: TypeAlias = Change | SaveProgress | AdoptSeats | RekeySeats | RenameSeats | DropSeats


class StaleClubError(Exception):
    """Another program has changed the club since it was read."""


class ClubStorage(Protocol):
    """The club's rows, in the same database as the games. Any method may raise ServiceError 503."""

    async def revision(self) -> int:
        """It goes up with every `save`."""

    async def load(self) -> tuple[int, list[Row]]:
        """The revision, and every row as of then. Those of a kind come in the order they were added."""

    async def save(
        self, revision: int, saved: Sequence[Row], deleted: Sequence[Row], also: Sequence[ClubChange]
    ) -> None:
        """All or nothing, as `Storage.save`. It raises StaleClubError unless `revision` is the stored one."""

    async def progress(self, member: str) -> str | None: ...

    async def count_games(self, browser: bytes) -> int:
        """In how many games a key holds a seat."""
