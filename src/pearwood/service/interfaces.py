"""All that the service needs from the world: storage, events, time, a runner for searches, and any bots."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from pearwood.game import Game
from pearwood.messages import Message
from pearwood.service.hosted_game import HostedGame
from pearwood.service.jobs import SearchJob
from pearwood.service.stored import Change, GameHeader, Handover, StoredGame, StoredSeat

_T = TypeVar("_T")
ALL_GAMES = 2**31 - 1  # as a `count`

# Each kind queues apart, so that an import or a very long game holds up no ordinary one.
Workload: TypeAlias = Literal["short", "long", "import"]


class Storage(Protocol):
    """Keeps games, seats and handovers. Any method raises ServiceError 503 while it cannot."""

    @property
    def damaged(self) -> bool:
        """Whether some of it is known to be lost for good."""

    async def save(self, *changes: Change) -> None:
        """Makes all the changes or none, and returns once they would outlast a crash."""

    async def header(self, game: str) -> GameHeader | None: ...

    async def load(self, game: str) -> StoredGame | None:
        """All of a game's parts as of one moment."""

    async def seats(self, game: str) -> list[StoredSeat]: ...

    async def handover(self, game: str, digest: bytes) -> Handover | None: ...

    async def games_of(self, browser: bytes, skip: int, count: int) -> list[tuple[GameHeader, StoredSeat]]:
        """A page of a browser's games, each once: the waiting, the unfinished, the rest; the latest first."""

    async def tagged_games_of(self, browser: bytes, tag: str) -> list[tuple[GameHeader, str]]:
        """A browser's games against the computer, each with its tags as JSON.

        It has all that have `tag`, and maybe some that only mention it.
        """

    async def contested_games_of(self, browser: bytes) -> list[str]:
        """The unfinished games against a friend in which both have moved."""

    async def out_of_time(self, uptime: float, limit: int) -> list[str]:
        """Games whose `deadline` is at most `uptime`, but for those marked as damaged."""

    async def expired(self, now: float, limit: int) -> list[str]:
        """Games whose `expires` is at most `now`."""


class Events(Protocol):
    """The line to one page that watches a game."""

    def encode(self, data: object, /) -> bytes:
        """Plain data as JSON. This is much of a move's cost, so each front end brings its fastest."""

    async def send(self, message: str, /) -> None:
        """Delivers a GameState or a Presence, as JSON. While this waits, the page skips states."""


class Time(Protocol):
    def now(self) -> float:
        """Unix time."""

    def monotonic(self) -> float: ...

    async def sleep(self, seconds: float, /) -> None: ...


class SearchRunner(Protocol):
    """Does what would hold up the event loop."""

    async def search(self, job: SearchJob[_T], stop: asyncio.Event) -> tuple[_T | None, float]:
        """The job's result and the seconds that it ran for. It may be pickled and run elsewhere.

        Once `stop` is set the job should end soon, or never start, and its result is ignored.
        """

    async def compute(self, work: Callable[[], _T], workload: Workload) -> _T:
        """Calls `work` in this process, on a thread if there are any. It is for replays, not searches."""


class Referee(Protocol):
    """The club, as its games need it."""

    async def record(self, game: HostedGame, changes: Sequence[Change]) -> None:
        """Stores the `changes` that give a game a new ending, and all that follows, as one transaction."""


class BotAnswer(NamedTuple):
    move: str | None  # a legal one
    failure: Message | None  # or why there is none, fit to show to anyone
    seconds: float


class Bot(Protocol):
    """A player that whoever runs the front end has brought."""

    async def choose(self, id: str, game: Game, stop: asyncio.Event) -> BotAnswer:
        """It answers within a time limit. Once `stop` is set the answer is ignored, and may hold neither."""
