"""A record's tags and comments. An import's can be large, so a move neither copies nor stores them."""

from __future__ import annotations

from dataclasses import dataclass
from sys import getsizeof

_SLACK = 12  # bytes by which the allocator rounds an object up


@dataclass(frozen=True, slots=True, eq=False)
class Annotations:
    tags: dict[str, str]
    comments: dict[int, list[str]]  # by the number of plies before them
    comment_bytes: int  # in memory
    tag_bytes: int

    @classmethod
    def of(cls, tags: dict[str, str], comments: dict[int, list[str]]) -> Annotations:
        texts = (text for texts in comments.values() for text in texts)
        comment_bytes = sum(map(_bytes_of, [comments, *comments, *comments.values(), *texts]))
        return cls(tags, comments, comment_bytes, sum(map(_bytes_of, [tags, *tags, *tags.values()])))

    def tagged(self, name: str, value: str) -> Annotations:
        """With a short tag set, or with an empty one removed."""
        tags = self.tags | {name: value}
        if not value:
            del tags[name]
        return Annotations(tags, self.comments, self.comment_bytes, self.tag_bytes)


def _bytes_of(part: object) -> int:
    return getsizeof(part) + _SLACK
