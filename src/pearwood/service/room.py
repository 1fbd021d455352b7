"""A hosted game in memory, with the pages that are watching it and what they are sent."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from pearwood.messages import msg
from pearwood.service.data import Presence, Seat
from pearwood.service.errors import ServiceError
from pearwood.service.game_state import Sent, StateEncoder
from pearwood.service.hosted_game import HostedGame
from pearwood.service.previews import Encode
from pearwood.service.quota import current_quota
from pearwood.values import PLAYERS


@dataclass(eq=False, slots=True)
class Watcher:
    """One open page or stream. It is woken, not queued for, so a slow one skips to the latest for free."""

    seat: Seat | None
    sent: Sent | None = None  # if it wants only what has changed
    stale: asyncio.Event = field(default_factory=asyncio.Event)
    version: int | None = None  # this and the next are what it was last sent
    presence: Presence | None = None


class GameRoom:
    def __init__(self, game: HostedGame) -> None:
        self.game = game  # always what is stored
        self.lock = asyncio.Lock()  # held for every change to the game or its seats
        self.seats: dict[bytes, Seat] = {}  # by the digests of the tokens that have been seen
        self._outdated: asyncio.Event | None = None
        self._closed: ServiceError | None = None
        self._watchers: set[Watcher] = set()
        self._watching: Counter[Seat | None] = Counter()
        self._presence = _presence(self._watching)
        self._encoder: StateEncoder | None = None

    @property
    def outdated(self) -> asyncio.Event:
        """Is set when the game next changes, to stop the searches about it."""
        self._outdated = self._outdated or asyncio.Event()
        return self._outdated

    def stop_searches(self) -> None:
        if self._outdated:
            self._outdated.set()
            self._outdated = None

    def successor(self) -> HostedGame:
        """A copy of the game to change, which takes its place once it is stored."""
        self.check_open()
        return self.game.successor()

    def replace(self, game: HostedGame) -> None:
        self.game = game
        self.stop_searches()
        self._wake()

    def close(self, cause: ServiceError) -> None:
        """The game has gone, and `cause` is what its pages and any later commands are told."""
        self._closed = cause
        self.stop_searches()
        self._wake()

    def check_open(self) -> None:
        if self._closed:
            raise self._closed

    @contextmanager
    def watched_by(self, watcher: Watcher) -> Iterator[None]:
        """Everyone hears of who comes and goes."""
        if watcher.seat is None and self._watching[None] >= (most := current_quota().limits.spectators):
            raise ServiceError(429, msg("this game has {most} spectators already", most=most), 30)
        self._watchers.add(watcher)
        self._count(watcher.seat, 1)
        try:
            yield
        finally:
            self._watchers.discard(watcher)
            self._count(watcher.seat, -1)
            if not self._watchers:  # the cache does not weigh it
                self._encoder = None

    def message_for(self, watcher: Watcher, now: float, encode: Encode) -> str:
        """As JSON, the state at the uptime `now` if the game has changed, else who is present if that has."""
        game, presence = self.game, self._presence
        if watcher.version != game.version:
            own = encode({"seat": watcher.seat, "clock": game.clock and game.clock.data(now), **presence})
            self._encoder = self._encoder or StateEncoder(encode)
            message = self._encoder.state(game, watcher.seat, own[1:-1], watcher.sent)
        else:
            message = b"" if presence == watcher.presence else encode(presence)
        watcher.version, watcher.presence = game.version, presence
        return message.decode()

    def _count(self, seat: Seat | None, by: int) -> None:
        self._watching[seat] += by
        self._presence = _presence(self._watching)
        self._wake()

    def _wake(self) -> None:
        for watcher in self._watchers:
            watcher.stale.set()


def _presence(watching: Counter[Seat | None]) -> Presence:
    return {"present": {player: watching[player] > 0 for player in PLAYERS}, "spectators": watching[None]}
