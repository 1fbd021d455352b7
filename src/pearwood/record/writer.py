"""Writes a game as a record that the reader gives back exactly."""

import re
from collections.abc import Iterator, Mapping, Sequence

from pearwood.errors import RecordError, quoted
from pearwood.position import Position
from pearwood.record import syntax
from pearwood.registry import start_position
from pearwood.values import Move, Outcome

_WIDTH = 79
_FROM_THE_GAME = ("Variant", "Position", "FEN", "Result")


def write_record(
    start: Position,
    moves: Sequence[Move],
    outcome: Outcome | None,
    tags: Mapping[str, str],
    comments: Mapping[int, list[str]],
) -> str:
    result = outcome.result if outcome else syntax.UNFINISHED
    all_tags = _tags(start, outcome, tags, result)
    lines = [f'[{name} "{syntax.escape_tag(value)}"]' for name, value in all_tags.items()]
    lines.append("")
    line = ""
    for word in (*_movetext(start, moves, comments), result):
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


def _movetext(start: Position, moves: Sequence[Move], comments: Mapping[int, list[str]]) -> Iterator[str]:
    for plies, texts in comments.items():
        if plies not in range(len(moves) + 1):
            raise RecordError(f"comments are keyed by a number of plies, from 0 to {len(moves)}")
        if not isinstance(texts, list | tuple) or not all(isinstance(text, str) for text in texts):
            raise RecordError(f"the comments after ply {plies} must be a list of texts")
    yield from _braced(comments.get(0, ()))
    for plies, move in enumerate(moves):
        number, by_dark = divmod(plies + (start.turn == "dark"), 2)
        if not by_dark:
            yield f"{number + 1}. {move}"
        elif not plies:
            yield f"{number + 1}... {move}"
        else:
            yield move
        yield from _braced(comments.get(plies + 1, ()))


def _braced(texts: Sequence[str]) -> Iterator[str]:
    return (f"{{{syntax.escape_comment(text)}}}" for text in texts)
