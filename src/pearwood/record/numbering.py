"""Checks a game's move numbers, and the rows of its table, for moves that are missing."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pearwood.messages import Message, msg


class Number(NamedTuple):
    value: int
    line: int
    bare: bool  # it has no dot
    for_dark: bool  # as in "3..."


class _Numbered(NamedTuple):
    number: Number
    first: int  # the plies before it
    last: int  # the plies before its move: more, if a pass was left out
    written: int  # the moves written before it


class Numbering:
    def __init__(self, dark_starts: bool) -> None:
        self._shift = int(dark_starts)
        self._numbered: list[_Numbered] = []
        self._plies = 0
        self._written = 0
        self.waiting: Number | None = None  # for its move
        self.has_bare = False
        self.in_pairs = False  # a header has named a column for each player
        self._row_line = self._row = self._widest = 0
        self._row_before = 0
        self._shifted_row = 0  # the line of the first row whose two cells hold dark's move and then light's

    @property
    def first(self) -> Number | None:
        return self._numbered[0].number if self._numbered else None

    def moves_in_row(self, line: int) -> tuple[int, int]:
        """On this line so far, and on the line of moves before it."""
        return (self._row, self._row_before) if line == self._row_line else (0, self._row)

    def add_number(self, number: Number) -> None:
        self.waiting = number
        self.has_bare |= number.bare

    def add_move(self, plies: int, line: int, in_cell: bool) -> None:
        """`plies` counts this move too."""
        if self.waiting:
            self._numbered.append(_Numbered(self.waiting, self._plies, plies - 1, self._written))
        if line != self._row_line:
            self._row_line, self._row_before, self._row = line, self._row, 0
        self._row += 1
        self._widest = max(self._widest, self._row)
        if self._row == 2 and in_cell and plies % 2 and not self._shift and plies == self._written + 1:
            self._shifted_row = self._shifted_row or line
        self.waiting, self._plies, self._written = None, plies, self._written + 1

    def fits(self, value: int) -> bool:
        """Whether the next move could have this number."""
        half = self._plies + self._shift
        if value in (half // 2 + 1, (half + 1) // 2 + 1, self._plies + 1):
            return True
        if self.waiting:
            return value == self.waiting.value + 1
        if not self._numbered:
            return False
        last = self._numbered[-1]
        here = last._replace(first=self._plies, last=self._plies, written=self._written)
        return any(value in self._expected(last, here, step) for step in (1, 2))

    def doubts(self) -> Iterator[tuple[int, Message]]:
        """Each with its line. The numbers are taken to count whatever leaves the fewest."""
        by_moves, by_plies = list(self._breaks(2)), list(self._breaks(1))
        count = len(self._numbered)
        # "1. a b 3. c d" has more likely lost a move than counted plies.
        plies_possible = count == self._written or (count > 2 and not by_plies)
        counts_plies = plies_possible and not self.in_pairs and len(by_plies) < len(by_moves)
        yield from by_plies if counts_plies else by_moves
        if count == 1 and (only := self._numbered[0].number).bare and only.value > self._plies + 1:
            yield (
                only.line,
                msg("{number} is read as a move number, but may be a move cut short", number=only.value),
            )
        if not count and self._shifted_row and self._widest == 2:
            yield (
                self._shifted_row,
                msg("this row starts with dark's move, so a move may be missing before it"),
            )

    def _breaks(self, step: int) -> Iterator[tuple[int, Message]]:
        for before, entry in pairwise([None, *self._numbered]):
            assert entry  # only `before` can be None
            number = entry.number
            expected = self._expected(before, entry, step) if before else [number.value]
            if number.value > max(expected):
                cause = msg(
                    "the move number is {number} where {expected} was expected, so moves may be missing",
                    number=number.value,
                    expected=expected[0],
                )
            elif number.value not in expected:
                cause = msg(
                    "the move number is {number} where {expected} was expected",
                    number=number.value,
                    expected=expected[0],
                )
            elif number.for_dark and entry.first == entry.last and not (entry.last + self._shift) % 2:
                cause = msg(
                    "the dots after {number} stand for a move of light's that is missing", number=number.value
                )
            else:
                continue
            yield number.line, cause

    def _expected(self, before: _Numbered, entry: _Numbered, step: int) -> list[int]:
        """With `step` plies to a number. A pass that was left out may have been counted or not."""
        counts = [
            (start + self._shift, end + self._shift)
            for start in (before.last, before.first)
            for end in (entry.last, entry.first)
        ]
        counts.append((before.written, entry.written))
        return [before.number.value + end // step - start // step for start, end in counts]
