"""Moves with their comments, marks and variations, as a flat list of words.

    1. d1-d2! {centre} (1. a1-a2 a7-a6) d7-d6
    ["d1-d2", "$1", "{centre", "(", "a1-a2", "a7-a6", ")", "d7-d6"]

A variation takes the place of the move before it. Being flat, a tree of any depth can be copied, stored and
sent without recursion.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from pearwood.errors import RecordError, as_integer, quoted
from pearwood.messages import msg

OPEN, CLOSE = "(", ")"
COMMENT, MARK = "{", "$"  # the first character of such a word
MOST_MARK = 999  # PGN defines its numeric annotation glyphs up to 255, and programs add their own
SUFFIXES = {1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!"}

# A variation without its parentheses. It has a move, and comments alone may come before the first.
SideLine: TypeAlias = tuple[str, ...]


def comment_word(text: str) -> str:
    return COMMENT + text


def mark_word(mark: int) -> str:
    return f"{MARK}{mark}"


def read_mark(word: str) -> int:
    digits = word.removeprefix(MARK)
    if not (digits.isascii() and digits.isdigit() and len(digits) <= len(str(MOST_MARK))):
        raise RecordError(msg("{text} is not a mark", text=quoted(word)))
    return int(digits)


def checked_marks(marks: Sequence[int]) -> list[int]:
    given = marks if isinstance(marks, list | tuple) else [None]
    numbers = [n for n in map(as_integer, given) if n is not None and 0 <= n <= MOST_MARK]
    if len(numbers) != len(given):
        raise RecordError(f"a move's marks must be a list of numbers from 0 to {MOST_MARK}")
    return numbers


def is_move(word: str) -> bool:
    return not word.startswith((OPEN, CLOSE, COMMENT, MARK))


def words_of(
    moves: Sequence[str],
    comments: Mapping[int, Sequence[str]],
    marks: Mapping[int, Sequence[int]],
    side_lines: Mapping[int, Sequence[SideLine]],
) -> Iterator[str]:
    """A game's words. Each mapping is keyed by the number of plies before its values."""
    for kind, annotations in (("comments", comments), ("marks", marks), ("variations", side_lines)):
        if not all(plies in range(len(moves) + 1) for plies in annotations):
            raise RecordError(f"{kind} are keyed by a number of plies, from 0 to {len(moves)}")
    for plies, texts in comments.items():
        if not isinstance(texts, list | tuple) or not all(isinstance(text, str) for text in texts):
            raise RecordError(f"the comments after ply {plies} must be a list of texts")
    for plies, move in enumerate([None, *moves]):
        if move:
            yield move
        yield from map(mark_word, checked_marks(marks.get(plies, ())))
        yield from map(comment_word, comments.get(plies, ()))
        for line in side_lines.get(plies, ()):
            yield from (OPEN, *line, CLOSE)
