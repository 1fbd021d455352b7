"""Reads a file's games in turn, with the text between them, and can go on after a bad one."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pearwood.errors import RecordError, RecordWarning
from pearwood.game import Game
from pearwood.messages import Message, msg
from pearwood.record import titles
from pearwood.record.asides import Asides
from pearwood.record.builder import MOST_WARNINGS, GameBuilder, Preamble, Word
from pearwood.record.game_reader import GameReader
from pearwood.record.scanner import Scanner
from pearwood.record.skipping import skip_game
from pearwood.record.syntax import in_line
from pearwood.record.tags import TAG
from pearwood.rules import Rules

_TAG_IN_BRACES = re.compile(r'\{variant "[^"\n]*"[}\]]', re.I)
_OWN_LINE_COMMENT = re.compile(r"\n[> \t]*[{;%]")


@dataclass(frozen=True)
class BadGame:
    """A game that was refused, with what it takes to mend it."""

    error: RecordError
    text: str | None  # unless it is too large
    line: int  # where the text starts
    offset: int
    builder: GameBuilder | None  # as the error left it

    @property
    def slip(self) -> Word | None:
        return self.builder.slip if self.builder and self.text is not None else None

    @property
    def doubts(self) -> list[RecordWarning]:
        """The warnings up to the error. A gap in the numbers may be its cause."""
        return _warnings(self.builder.warnings()) if self.builder else []


def _warnings(causes: list[tuple[int, Message]]) -> list[RecordWarning]:
    return [RecordWarning(in_line(line, cause), line) for line, cause in causes]


class FileReader:
    def __init__(
        self,
        chunks: Iterator[str],
        rules: Rules | None,
        warn: Callable[[RecordWarning], object],
        *,
        line: int = 1,
        number: int = 1,
        overrule: bool = False,
    ) -> None:
        """`line` and `number` are those of the first game. With `overrule`, `rules` wins over Variant."""
        self._scanner = Scanner(chunks, line)
        self._asides = Asides(self._scanner)
        self._rules = rules
        self._overrule = overrule
        self._warn = warn
        self._first = number
        self.number = number - 1  # of the latest game
        self._next: Preamble | RecordError | None = None  # what was met after it
        self._builder: GameBuilder | None = None
        self._body = 0  # where its tags or moves start
        self._ended_at = 0  # the line of its last word
        self._began_at = 1  # its first move number

    def read(self) -> Game | None:
        """The next game, or None at the end. After a RecordError, `pass_bad_game` lets it go on."""
        try:
            return self._read()
        except RecordError as error:
            error.game_number = self.number
            raise

    @property
    def plies(self) -> int:
        """Those read of the latest game."""
        return self._builder.plies if self._builder else 0

    def has_more(self) -> bool:
        """Whether another game follows, good or bad."""
        self._next = self._next or self._preamble()
        return isinstance(self._next, RecordError) or bool(self._scanner.skip_spaces())

    def pass_bad_game(self, error: RecordError, however_long: bool = True) -> BadGame:
        scanner, builder = self._scanner, self._builder
        start, line = scanner.start, scanner.start_line
        fault = builder.slip.offset + len(builder.slip.text) - 1 if builder and builder.slip else self._body
        scanner.rewind()
        scanner.advance(self._body - start)
        scanner.breaks = 2
        whole = skip_game(scanner, fault, however_long)
        self._next, self._ended_at, self._began_at = None, 0, 1
        return BadGame(error, scanner.since(start) if whole else None, line, start, builder)

    def _read(self) -> Game | None:
        scanner = self._scanner
        self.number += 1
        self._builder = None
        preamble, self._next = self._next or self._preamble(first=self.number == self._first), None
        if isinstance(preamble, RecordError):
            raise preamble
        if not scanner.skip_spaces():
            return None
        self._body, line, tagged = scanner.offset, scanner.line, bool(scanner.peek(TAG))
        self._builder = builder = GameBuilder(self._rules, line, preamble, self._overrule)
        game = GameReader(scanner, self._asides, builder, preamble).read()
        closing = self._closing_comments()
        for doubt in _warnings([*self._doubts_of_a_new_game(builder, line, tagged), *builder.warnings()]):
            self._warn(doubt)
        self._next = self._preamble()
        if isinstance(self._next, Preamble) and not scanner.skip_spaces():
            closing += self._next.comments
        if closing:
            game.comments.setdefault(game.ply_count, []).extend(closing)
        return game

    def _doubts_of_a_new_game(
        self, builder: GameBuilder, line: int, tagged: bool
    ) -> list[tuple[int, Message]]:
        """Moves with no tags, after another game, may have been meant as part of it."""
        scanner, first = self._scanner, builder.numbering.first
        began_at = first.value if first and not builder.has_tag("Position") else 1
        doubtful = began_at > 1 or self._began_at > 1 or (not first and line == self._ended_at)
        self._began_at, self._ended_at = began_at, scanner.line - scanner.breaks
        if tagged or self.number == self._first or not doubtful:
            return []
        return [(line, msg("the moves from here on are read as another game"))]

    def _closing_comments(self) -> list[str]:
        """Those in the line of the result."""
        scanner, comments = self._scanner, []
        while (rest := scanner.rest_of_line().lstrip()).startswith(
            ("{", ";", "(")
        ) and not scanner.starts_line:
            if not rest.strip('; ",'):
                scanner.advance(len(scanner.rest_of_line()))
            elif scanner.skip_spaces() != "(":
                comments.append(self._asides.comment())
            elif ")" in rest:
                comments.append(self._asides.variation())
            else:
                break
        return comments

    def _preamble(self, first: bool = False) -> Preamble | RecordError:
        """Takes the comments and titles before the next game. An error among them is that game's."""
        scanner, preamble = self._scanner, Preamble()
        title_end = 0
        try:
            scanner.start_game()
            while scanner.skip_spaces():
                self._body = scanner.offset
                comment = self._asides.at_comment()
                if comment and not scanner.ahead().startswith(";"):
                    if wrong := scanner.peek(_TAG_IN_BRACES):
                        preamble.broken_tags.setdefault("Variant", (wrong[0], scanner.line))
                    preamble.comments.append(self._asides.comment())
                    continue
                line = scanner.rest_of_line()
                if scanner.offset >= title_end and (not comment or titles.is_row(line)):
                    title = titles.title_at(scanner.ahead())
                    is_all = first and title.before == "end"
                    if not title.length or is_all:  # text with no game in it is refused as one
                        break
                    title_end = scanner.offset + title.length
                if comment and (line.startswith("; ") or not titles.HEADER.fullmatch(line)):
                    preamble.comments.append(self._asides.comment())
                else:
                    self._take_title(preamble, len(line) if comment else title_end - scanner.offset)
        except RecordError as error:
            self._body = max(self._body, scanner.start)
            return error
        return preamble

    def _take_title(self, preamble: Preamble, length: int) -> None:
        scanner = self._scanner
        text, line = scanner.ahead()[:length], scanner.line
        if comment := _OWN_LINE_COMMENT.search(text):
            text = text[: comment.start()]
        text = text.rstrip('> \t\n"') or text  # the scanner must see the gap itself
        scanner.advance(len(text))
        for index, name, broken in titles.broken_tags(text):
            if len(preamble.broken_tags) < MOST_WARNINGS:
                preamble.broken_tags.setdefault(name, (broken, line + index))
        for index, row in enumerate(text.split("\n")[-2:], start=max(0, text.count("\n") - 1)):
            if re.search(r"\w", row):  # a rule may lie under the header
                preamble.header = row, line + index
