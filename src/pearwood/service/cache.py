"""The games that are kept in memory for a while after their last use."""

from collections import OrderedDict

from pearwood.web.match import Match
from pearwood.web.table import Table

CACHE_BYTES = 64_000_000  # a game that is being watched stays in memory even beyond this
# A test holds these two against what is really allocated.
_TABLE_BYTES = 16_000
_PLY_BYTES = 520


def weight_of(match: Match) -> int:
    """The bytes of memory that a game takes, or somewhat more."""
    return _TABLE_BYTES + _PLY_BYTES * len(match.game) + match.annotations.size


class Cache:
    """The least recently used goes first. The latest stays whatever it weighs."""

    def __init__(self) -> None:
        self._weights: OrderedDict[Table, int] = OrderedDict()
        self._total = 0

    def keep(self, table: Table) -> None:
        self.forget(table)
        self._weights[table] = weight = weight_of(table.match)
        self._total += weight
        while self._total > CACHE_BYTES and len(self._weights) > 1:
            self._total -= self._weights.popitem(last=False)[1]

    def forget(self, table: Table) -> None:
        self._total -= self._weights.pop(table, 0)
