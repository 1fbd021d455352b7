"""Writes a game as a record that the reader gives back exactly."""

import re
from collections.abc import Iterable, Iterator, Mapping

from pearwood.errors import RecordError, quoted
from pearwood.movetext import CLOSE, COMMENT, OPEN, SUFFIXES, is_move, mark_word
from pearwood.position import Position
from pearwood.record import syntax
from pearwood.registry import start_position
from pearwood.values import Outcome

_WIDTH = 79
_SUFFIXES = {mark_word(mark): suffix for mark, suffix in SUFFIXES.items()}  # other marks stay numbers
_FROM_THE_GAME = ("Variant", "Position", "FEN", "Result")


def write_record(
    start: Position, words: Iterable[str], outcome: Outcome | None, tags: Mapping[str, str]
) -> str:
    result = outcome.result if outcome else syntax.UNFINISHED
    all_tags = _tags(start, outcome, tags, result)
    lines = [
        f'[{syntax.escape_tag_name(name)} "{syntax.escape_tag(value)}"]' for name, value in all_tags.items()
    ]
    lines.append("")
    line = ""
    for word in (*_movetext(start, words), result):
        if line and len(line) + 1 + len(word) > _WIDTH:
            lines.append(line)
            line = ""
        line += f" {word}" if line else word
    record = "\n".join([*lines, line, ""])
    if syntax.size_of(record) > syntax.MAX_GAME_BYTES:
        raise RecordError(syntax.TOO_LARGE)
    return record


def _tags(start: Position, outcome: Outcome | None, given: Mapping[str, str], result: str) -> dict[str, str]:
    tags = {"Variant": str(start.rules)}
    if start != start_position(start.rules, None):
        tags["Position"] = str(start)
    seen = set()
    for name, value in given.items():
        if not isinstance(name, str) or not re.fullmatch(syntax.TAG_NAME, name):
            raise RecordError(f"a tag's name is one word of letters and digits, not {quoted(name)}")
        if not isinstance(value, str):
            raise RecordError(f"the tag {name} must be text, not {quoted(value)}")
        if name.lower() in seen:
            raise RecordError(f"the tag {name} is there twice, in different letter case")
        seen.add(name.lower())
        if syntax.tag_name(name) not in _FROM_THE_GAME:
            tags[syntax.tag_name(name)] = value
    termination = tags.pop("Termination", None)
    tags["Result"] = result
    if outcome:
        termination = outcome.reason
    if termination is not None:
        tags["Termination"] = termination
    return tags


def _movetext(start: Position, words: Iterable[str]) -> Iterator[str]:
    """The pieces between which a line may break."""
    half = int(start.turn == "dark")  # plies since light's move 1
    outer: list[int] = []  # the same for each line that a variation has interrupted
    numbered, opening, piece, before = False, "", "", ""
    for word in words:
        if word == CLOSE:
            piece += CLOSE
            half, numbered = outer.pop(), False
        elif word == OPEN:
            outer.append(half)
            half, numbered, opening = half - 1, False, OPEN
            if len(outer) > syntax.MAX_NESTING:
                raise RecordError(syntax.TOO_DEEP)
        elif before and is_move(before) and word in _SUFFIXES:
            piece += _SUFFIXES[word]
        else:
            if piece:
                yield piece
            if is_move(word):
                number, by_dark = divmod(half, 2)
                prefix = f"{number + 1}. " if not by_dark else "" if numbered else f"{number + 1}... "
                piece, half, numbered = prefix + word, half + 1, True
            else:
                piece = f"{{{syntax.escape_comment(word[1:])}}}" if word.startswith(COMMENT) else word
            piece, opening = opening + piece, ""
        before = word
    if piece:
        yield piece
