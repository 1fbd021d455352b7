"""What a record says besides its moves. An import's can be large, so a move neither copies nor stores it."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from sys import getsizeof
from typing import TypeVar

from pearwood.game import MAX_PLIES, Game
from pearwood.movetext import SideLine, checked_marks

ANALYSIS_TAG = "Analysis"  # on what the analysis board saves
MATCH_ME_TAG = "MatchMe"  # on a game whose level Match me chose
ASSISTS_TAG = "Assists"  # how many hints and undos such a game has had
RATED_TAG = "Rated"  # yes or no, on every game that the club pairs
TOURNAMENT_TAG = "Tournament"  # its id
_SLACK = 12  # bytes by which the allocator rounds an object up
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True, eq=False)
class Annotations:
    """Comments, marks and side lines are keyed as a Game's are."""

    tags: dict[str, str]
    comments: dict[int, list[str]]
    marks: dict[int, list[int]]
    side_lines: dict[int, list[SideLine]]
    size: int  # bytes in memory, but for the players' own names
    first_fork: int  # the least key of `side_lines`

    @classmethod
    def of(
        cls,
        tags: dict[str, str],
        comments: dict[int, list[str]],
        marks: dict[int, list[int]],
        side_lines: dict[int, list[SideLine]],
    ) -> Annotations:
        size = sum(getsizeof(part) + _SLACK for part in _parts([tags, comments, marks, side_lines]))
        return cls(tags, comments, marks, side_lines, size, min(side_lines, default=MAX_PLIES + 1))

    @classmethod
    def from_json(cls, tags: str, comments: str, marks: str = "{}", side_lines: str = "{}") -> Annotations:
        """Earlier versions stored the first two alone. Damage raises one of `saving.UNREADABLE`."""
        named = json.loads(tags)
        _texts(list(named.values()))
        return cls.of(
            named,
            {int(plies): _texts(texts) for plies, texts in json.loads(comments).items()},
            {int(plies): checked_marks(numbers) for plies, numbers in json.loads(marks).items()},
            {
                int(plies): [tuple(_texts(words)) for words in lines]
                for plies, lines in json.loads(side_lines).items()
            },
        )

    def to_json(self) -> tuple[str, ...]:
        return tuple(map(json.dumps, (self.tags, self.comments, self.marks, self.side_lines)))

    def tagged(self, name: str, value: str) -> Annotations:
        """With a short tag set, or with an empty one removed."""
        tags = self.tags | {name: value}
        if not value:
            del tags[name]
        return replace(self, tags=tags)

    def up_to(self, plies: int) -> Annotations:
        """A copy, without what comes after later plies."""
        return Annotations.of(
            dict(self.tags),
            _up_to(self.comments, plies),
            _up_to(self.marks, plies),
            _up_to(self.side_lines, plies),
        )

    def joined(self, other: Annotations) -> Annotations:
        """With those of `other` wherever they hold all of these and more."""
        return Annotations.of(
            self.tags,
            _joined(self.comments, other.comments),
            _joined(self.marks, other.marks),
            _joined(self.side_lines, other.side_lines),
        )

    def includes(self, part: Annotations) -> bool:
        return (
            _includes(self.comments, part.comments)
            and _includes(self.marks, part.marks)
            and _includes(self.side_lines, part.side_lines)
        )

    def give_to(self, game: Game) -> None:
        """The game may change them, so this is for a copy."""
        game.tags, game.comments = self.tags, self.comments
        game.marks, game.side_lines = self.marks, self.side_lines


def assists_in(tags: dict[str, str]) -> int:
    text = tags.get(ASSISTS_TAG, "")
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def _parts(whole: object) -> Iterator[object]:
    yield whole
    if isinstance(whole, dict):
        whole = [*whole, *whole.values()]
    if isinstance(whole, list | tuple):
        for part in whole:
            yield from _parts(part)


def _texts(value: object) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(text, str) for text in value):
        raise TypeError("a tag, a comment or a variation is not text")
    return value


def _up_to(by_plies: dict[int, list[_T]], last: int) -> dict[int, list[_T]]:
    return {plies: list(values) for plies, values in by_plies.items() if plies <= last}


def _joined(own: dict[int, list[_T]], other: dict[int, list[_T]]) -> dict[int, list[_T]]:
    return other | {plies: values for plies, values in own.items() if not _includes(other, {plies: values})}


def _includes(whole: dict[int, list[_T]], part: dict[int, list[_T]]) -> bool:
    return all(set(values) <= set(whole.get(plies, ())) for plies, values in part.items())
