"""How many games, tries and how much thinking one client may have. The front end says who the client is."""

import math
from collections.abc import Callable
from contextvars import ContextVar
from typing import NamedTuple

from pearwood.messages import Message, msg
from pearwood.service.errors import ServiceError

CONNECTIONS = 100  # requests in flight, and open WebSockets
GAMES = 120  # at once, and from then on each hour
SEARCHES = 8  # waiting or running
THINKING_SECONDS = 120  # at once, and from then on each _THINKING_REFILL_SECONDS
SPECTATORS = 100  # of one game
PROFILES = 120  # new ones at once, and from then on each hour
WRONG_CODES = 30  # at once, which a class will mistype, and from then on one in _WRONG_CODE_SECONDS
_THINKING_REFILL_SECONDS = 200
_WRONG_CODE_SECONDS = 10
_GUESTS_GAMES = msg("too many new games from your address")
_MEMBERS_GAMES = msg("too many new games from your profile")


class Limits(NamedTuple):
    """A club's organiser can set others."""

    connections: int = CONNECTIONS
    games: int = GAMES
    searches: int = SEARCHES
    thinking: int = THINKING_SECONDS
    spectators: int = SPECTATORS
    profiles: int = PROFILES


DEFAULT_LIMITS = Limits()


class TokenBucket:
    """It refills at `rate` tokens a second, and can be overdrawn."""

    def __init__(self, capacity: float, rate: float, monotonic: Callable[[], float]) -> None:
        self._capacity = self._tokens = capacity
        self._rate = rate
        self._monotonic = monotonic
        self._counted_at = monotonic()

    def check(self, wanted: float, cause: Message) -> None:
        self.spend(0)
        if self._tokens < wanted:
            wait = math.ceil((wanted - self._tokens) / self._rate)
            raise ServiceError(429, msg("{cause}; try again in {seconds} s", cause=cause, seconds=wait), wait)

    def spend(self, amount: float) -> None:
        now = self._monotonic()
        self._tokens = min(self._capacity, self._tokens + (now - self._counted_at) * self._rate) - amount
        self._counted_at = now


class Quota:
    def __init__(
        self, monotonic: Callable[[], float], limits: Limits = DEFAULT_LIMITS, is_member: bool = False
    ) -> None:
        self.limits = limits
        self.searches = 0
        self.thinking = TokenBucket(limits.thinking, limits.thinking / _THINKING_REFILL_SECONDS, monotonic)
        self._games = TokenBucket(limits.games, limits.games / 3600, monotonic)
        self._profiles = TokenBucket(limits.profiles, limits.profiles / 3600, monotonic)
        self._tries = TokenBucket(WRONG_CODES, 1 / _WRONG_CODE_SECONDS, monotonic)
        self._is_member = is_member

    @property
    def is_busy(self) -> bool:
        return self.searches >= self.limits.searches

    def take_games(self, count: int) -> None:
        self._games.check(count, _MEMBERS_GAMES if self._is_member else _GUESTS_GAMES)
        self._games.spend(count)

    def take_profile(self) -> None:
        self._profiles.check(1, msg("too many new profiles from your address"))
        self._profiles.spend(1)

    def check_tries(self) -> None:
        """Before a code is looked at, or the right one would still tell itself from the rest."""
        self._tries.check(1, msg("too many wrong codes from your address"))

    def note_wrong_try(self) -> None:
        self._tries.spend(1)

    def check_thinking(self) -> None:
        if self.is_busy:
            most = self.limits.searches
            raise ServiceError(
                429, msg("the computer is already thinking about {most} positions for you", most=most), 1
            )
        self.thinking.check(1, msg("the computer has thought a lot for you and needs a rest"))


# A front end sets this around a client's commands. Tasks that outlive a command inherit it.
client_quota: ContextVar[Quota] = ContextVar("client_quota")


def current_quota() -> Quota:
    """Where no client is set, as in the service's own work, it is a new one that nothing has drawn on."""
    return client_quota.get(None) or Quota(lambda: 0.0)
