"""Reads records as programs write them and as people type them, one game at a time."""

import os
import re
from collections.abc import Iterator
from functools import cache
from typing import IO

from pearwood.errors import RecordError, UnreadableFileError, printable, quoted, system_cause
from pearwood.game import Game
from pearwood.messages import msg
from pearwood.record import marks, syntax
from pearwood.record.builder import RESULT, GameBuilder
from pearwood.record.decoding import text_of
from pearwood.record.scanner import SPACE, Scanner
from pearwood.record.syntax import DOUBLE_QUOTES, MAX_NESTING, SINGLE_QUOTES, TAG_NAME
from pearwood.registry import GAMES, parse_rules
from pearwood.rules import DASH, Rules

_WORD_END = rf"(?![^{SPACE}{{}}()\[;$*])"
_ESCAPED_NAME = r"[A-Za-z0-9][\w+#:=-]{0,2560}=[0-9a-f]{4}[\w+#-]{0,254}(?= )"
_QUOTED_TAG = rf"\[ *(?P<name>{_ESCAPED_NAME}|{TAG_NAME})[^\S\n]*[:=]?[^\S\n]*(?P<quote>[{DOUBLE_QUOTES}{SINGLE_QUOTES}])"
_BARE_TAG = rf"\[ *(?P<bare>{TAG_NAME}):?[^\S\n]+(?P<value>[^\]\n]{{0,400}})\]"
_TAG = re.compile(f"{_QUOTED_TAG}|{_BARE_TAG}")
# Each stops at an escape too, so that an escaped quote is stepped over.
_VALUE_ENDS = {
    quote: re.compile(rf'\\[\\"]|\n|(?P<closed>[{quotes}][^\S\n]{{0,16}}\])')
    for quotes in (DOUBLE_QUOTES, SINGLE_QUOTES)
    for quote in quotes
}
_BRACE = re.compile("}")
_LINE_END = re.compile("\n")
_VARIATION_STOP = re.compile(r"[(){;\[]")
_RESULT = re.compile(RESULT + _WORD_END)
_NUMBER = r"[0-9]{1,6} ?(?:[.…]+|[):])(?:[^\S\n]*[.…]+)?"
_GLYPH = r"[!?]+|\$[0-9]{1,3}\b|\.+|…"
_MOVETEXT_START = re.compile(rf"{_NUMBER}|{_GLYPH}|\(|pass[!?]*[^\S\n]*(?:$|[{{;0-9*])", re.I | re.M)
# Annotations are taken many at a time, so that megabytes of them soon meet the size limit.
_ANNOTATIONS = re.compile(r"(?:\s*(?:\{[^{}]*\}|[1-9][0-9]{0,5}\.)){4,}")
_TITLE_END = re.compile(rf"\n[^\S\n]*[{{;%\[]|{_QUOTED_TAG}")
# Text that runs up to a result is the rest of the game in hand.
_LAST_LINE = rf"(?:^|\s){RESULT}[^\S\n]*(?:$|\{{)"


def read_games(
    path: str | os.PathLike[str] | IO[bytes] | IO[str], rules: str | Rules | None = None
) -> Iterator[Game]:
    """The games of a file, given by its path or open. `rules` is for the records that name none."""
    parsed = None if rules is None else parse_rules(rules)
    if isinstance(path, str | os.PathLike):
        return _read_path(os.fspath(path), parsed)
    if not hasattr(path, "read"):
        raise RecordError(f"records are read from a path or an open file, not {quoted(path)}")
    return _Reader(path, parsed).games()


def _read_path(path: str, rules: Rules | None) -> Iterator[Game]:
    try:
        file = open(path, "rb")  # noqa: SIM115 (only the opening is guarded)
    except (OSError, ValueError) as error:
        cause = system_cause(getattr(error, "strerror", None) or str(error))
        name = printable(str(path)[:200])
        raise UnreadableFileError(msg("cannot open {file}: {cause}", file=name, cause=cause)) from error
    with file:
        yield from _Reader(file, rules).games()


@cache
def _movetext(move: str) -> re.Pattern[str]:
    """One word of a game whose moves look like `move`. Whatever is nothing else is tried as a move."""
    return re.compile(
        rf"(?P<move>(?:{move}|pass))(?:{_WORD_END}|(?={marks.SIGN}))"
        rf"|(?P<mark>{marks.SIGN})|(?P<number>{_NUMBER})|(?P<glyph>{_GLYPH})"
        rf"|(?P<count>[0-9]{{1,6}})(?=\s+(?:{move}|pass))|.[^{SPACE}{{}}();]*",
        re.I,
    )


@cache
def _title_stop(moves: tuple[str, ...], in_game: bool) -> re.Pattern[str]:
    """What ends a title: a tag; or a move of any game, or the start of one, which no title holds."""
    stops = [
        rf"(?P<tag>{_QUOTED_TAG}|^{_BARE_TAG})|(?P<comment>^[{{][^}}]*[}}]|^[;%].*)",
        *(rf"\b(?:{move})\b" for move in moves),
        rf"\b\d@|\b[a-z]\d{DASH}",
    ]
    return re.compile("|".join([*stops, _LAST_LINE] if in_game else stops), re.I | re.M)


class _Reader:
    def __init__(self, file: IO[bytes] | IO[str], rules: Rules | None) -> None:
        self._scanner = Scanner(text_of(file))
        self._rules = rules

    def games(self) -> Iterator[Game]:
        scanner = self._scanner
        comments: list[str] = []
        while scanner.skip_spaces(counted=False):
            if self._at_comment():
                comments.append(self._comment())
            elif self._at_title():
                scanner.take_until(_TITLE_END)  # a tag, or a comment on a line of its own
            else:
                game = self._game(GameBuilder(self._rules, scanner.line, comments))
                closing, comments = self._after_result()
                if closing:
                    game.comments.setdefault(game.ply_count, []).extend(closing)
                yield game

    def _game(self, builder: GameBuilder) -> Game:
        scanner = self._scanner
        numbered = False
        while char := scanner.skip_spaces():
            line = scanner.line
            if annotations := scanner.take(_ANNOTATIONS):
                for text in re.findall(r"\{(.*?)\}", annotations[0], re.S):
                    builder.add_comment(syntax.unescape_comment(text))
            elif char in "{;%" and self._at_comment():
                builder.add_comment(self._comment())
            elif char == "[" and (tag := scanner.peek(_TAG)):
                name = syntax.unescape_tag_name(tag["name"] or tag["bare"])
                if builder.ends_at_tag(name):
                    break
                builder.add_tag(name, self._tag_value(tag), line)
            elif result := scanner.take(_RESULT):
                return builder.finish(result[0], line)
            elif scanner.starts_line and not scanner.peek(_MOVETEXT_START) and self._at_title(in_game=True):
                break
            elif char == "(":
                scanner.keep()
                self._skip_variation()
                builder.add_variation(scanner.kept())
            elif word := scanner.take(_movetext(builder.game.rules.move_pattern)):
                if word["count"]:  # a move number without its dot, unless it is a move cut short
                    expected = (builder.move_number(), builder.move_number(1), builder.game.ply_count + 1)
                    if numbered or int(word["count"]) not in expected:
                        builder.play(word[0], line)
                elif word["mark"]:
                    builder.add_mark(marks.number_of(word[0]))
                elif not (word["number"] or word["glyph"]):
                    builder.play(word[0], line)
                numbered = word.lastgroup in ("count", "number")
        return builder.finish()

    def _after_result(self) -> tuple[list[str], list[str]]:
        """The comments that close this game, and those that open the next."""
        scanner = self._scanner
        closing = []
        while scanner.skip_spaces(counted=False) and self._at_comment() and not scanner.starts_line:
            closing.append(self._comment())
        scanner.start_game()
        later: list[str] = []
        while scanner.skip_spaces(counted=False):
            if not self._at_comment():
                return closing, later
            later.append(self._comment())
        return closing + later, []

    def _tag_value(self, tag: re.Match[str]) -> str:
        scanner = self._scanner
        scanner.advance(len(tag[0]))
        if tag["bare"]:
            return tag["value"].strip()
        stop, line, parts = _VALUE_ENDS[tag["quote"]], scanner.line, []
        while True:
            parts.append(scanner.take_until(stop))
            found = scanner.take(stop)
            if not found or found[0] == "\n":
                raise scanner.error(
                    msg('the tag {name} does not end with "]', name=quoted(tag["name"])), line
                )
            if found["closed"]:
                return syntax.unescape_tag("".join(parts))
            parts.append(found[0])

    def _at_comment(self) -> bool:
        char = self._scanner.skip_spaces()
        return char in ("{", ";") or (char == "%" and self._scanner.starts_line)

    def _comment(self) -> str:
        scanner = self._scanner
        line = scanner.line
        if scanner.advance(1) != "{":
            return scanner.take_until(_LINE_END).strip()
        text = scanner.take_until(_BRACE)
        # A comment that holds a tag and then opens another has swallowed the start of the next game.
        if not scanner.take(_BRACE) or re.search(f"\n{_QUOTED_TAG}", text[: text.rfind("{") + 1]):
            raise scanner.error(
                msg("the comment that starts here is not closed with {brace}", brace="}"), line
            )
        return syntax.unescape_comment(text)

    def _skip_variation(self) -> None:
        scanner = self._scanner
        line, depth = scanner.line, 0
        while True:
            if self._at_comment():
                self._comment()
            elif not scanner.skip_spaces() or scanner.peek(_TAG):
                raise scanner.error(msg("the variation that starts here is not closed with )"), line)
            else:
                depth += {"(": 1, ")": -1}.get(scanner.advance(1), 0)
                if depth > MAX_NESTING:
                    raise scanner.error(msg("variations may be nested at most {most} deep", most=MAX_NESTING))
                if not depth:
                    return
            scanner.take_until(_VARIATION_STOP)

    def _at_title(self, in_game: bool = False) -> bool:
        """Whether text that holds no move lies between here and a tag."""
        moves = tuple(game.move_pattern for game in GAMES.values())
        stops = _title_stop(moves, in_game).finditer(self._scanner.ahead())
        first = next((stop for stop in stops if not stop["comment"]), None)
        return bool(first and first["tag"] and first.start())
