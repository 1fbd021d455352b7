"""The games that are kept in memory for a while after their last use."""

from collections import OrderedDict

from pearwood.service.hosted_game import HostedGame
from pearwood.service.room import GameRoom

CACHE_BYTES = 64_000_000  # a game that is being watched stays in memory even beyond this
# A test holds these two against what is really allocated.
_ROOM_BYTES = 16_000
_PLY_BYTES = 520


def weight_of(game: HostedGame) -> int:
    """The bytes of memory that a game takes, or somewhat more."""
    return _ROOM_BYTES + _PLY_BYTES * len(game.history) + game.annotations.size


class RoomCache:
    """The least recently used goes first. The latest stays whatever it weighs."""

    def __init__(self) -> None:
        self._weights: OrderedDict[GameRoom, int] = OrderedDict()
        self._total = 0

    def keep(self, room: GameRoom) -> None:
        self.forget(room)
        self._weights[room] = weight = weight_of(room.game)
        self._total += weight
        while self._total > CACHE_BYTES and len(self._weights) > 1:
            self._total -= self._weights.popitem(last=False)[1]

    def forget(self, room: GameRoom) -> None:
        self._total -= self._weights.pop(room, 0)
