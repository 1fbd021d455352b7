"""A record's tags and comments. An import's can be large, so a move neither copies nor stores them."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import chain
from sys import getsizeof

_SLACK = 12  # bytes by which the allocator rounds an object up


@dataclass(frozen=True, slots=True, eq=False)
class Annotations:
    tags: dict[str, str]
    comments: dict[int, list[str]]  # by the number of plies before them
    size: int  # bytes in memory, but for the players' own names

    @classmethod
    def of(cls, tags: dict[str, str], comments: dict[int, list[str]]) -> Annotations:
        parts = chain([tags, comments], tags, tags.values(), comments, comments.values(), *comments.values())
        return cls(tags, comments, sum(getsizeof(part) + _SLACK for part in parts))

    def tagged(self, name: str, value: str) -> Annotations:
        """With a short tag set, or with an empty one removed."""
        tags = self.tags | {name: value}
        if not value:
            del tags[name]
        return Annotations(tags, self.comments, self.size)
