"""Reads one game: its tags, its moves and its result."""

import re

from pearwood.game import Game
from pearwood.messages import msg
from pearwood.record import marks, syntax, tags, titles
from pearwood.record.asides import Asides
from pearwood.record.boundaries import Boundaries
from pearwood.record.builder import GameBuilder, Preamble, Word
from pearwood.record.numbering import Number
from pearwood.record.results import Verdict, score_of
from pearwood.record.scanner import SPACE, Scanner
from pearwood.record.semicolons import Semicolons
from pearwood.record.words import (
    FILLER,
    RESULT,
    any_move,
    bullet_pattern,
    number_in,
    plain_pattern,
    word_pattern,
)

# Long runs of annotations are taken at once, so that megabytes of them soon meet the size limit.
_ANNOTATION = (
    rf"(?P<comment>\{{[^{{}}]*\}}|;[^\d\n;]+(?=\n))|(?P<variation>\([^(){{;%\[]*\))|(?P<mark>{marks.SIGN})"
    rf"|[0-9]{{1,6}};*(?=\n[0-9]+;*\n)|[0-9]{{1,6}}\.(?=\s*+(?:[{{(!?$]|[0-9]+\.))|{FILLER}"
)
_ANNOTATIONS = re.compile(rf"(?:[{SPACE}]*+(?>{_ANNOTATION})(?!\Z)){{32,}}")
_EACH_ANNOTATION = re.compile(_ANNOTATION)
_BRACKETED = re.compile(r"\([^(){}\n]{1,80}\)|\[[^\[\]\"\n]{1,80}\]")
_SEMICOLONS = re.compile(";+")
_CELL_END = re.compile(r'[0-9]+"?[;,|\t]')
_CELL_GAP = re.compile(r"[,|\t]")
_PHRASE = re.compile(r"[^\n{\[]{1,120}(?![^\n{\[])")


class GameReader:
    def __init__(self, scanner: Scanner, asides: Asides, builder: GameBuilder, preamble: Preamble) -> None:
        self._scanner = scanner
        self._asides = asides
        self._builder = builder
        self._boundaries = Boundaries(scanner, builder)
        self._semicolons = Semicolons(scanner, builder)
        self._header = preamble.header
        self._semicolons.saw_header(preamble.header[0])
        self._after_semicolon = False
        # A result in words or brackets is the game's only if no move follows it.
        self._said: list[tuple[Word, Verdict]] = []
        self._interruption: Word | None = None  # a header or a rule, which only a number can bridge

    def read(self) -> Game:
        scanner = self._scanner
        while char := scanner.skip_spaces():
            if self._plain_move():
                continue
            if char == "[" and (tag := self._boundaries.tag_here()):
                if self._boundaries.at_tag(tag):
                    break
                line = scanner.line
                self._builder.add_tag(tags.name_of(tag), tags.take_value(scanner, tag), line)
            elif char in "{;%" and self._asides.at_comment():
                self._comment(char)
            elif char == "*" and scanner.starts_line and scanner.peek(bullet_pattern(any_move())):
                scanner.pass_over(1)
            elif char in "10½*" and (result := self._result_here()):
                return self._finish_at(result)
            elif not self._word():
                break
        return self._finish()

    def _plain_move(self) -> bool:
        """The short way for most words, where the game cannot have ended."""
        scanner, builder = self._scanner, self._builder
        if not builder.plies or scanner.after_blank or self._said or self._interruption:
            return False
        if not (found := scanner.peek(plain_pattern(builder.game.rules.move_pattern))):
            return False
        number = found["number"] or ""
        if number:
            builder.numbering.add_number(Number(int(number[:-2]), scanner.line, False, False))
        self._move(
            Word(found["move"], scanner.line, scanner.offset + len(number)), len(found[0]), len(number)
        )
        return True

    def _comment(self, char: str) -> None:
        scanner, builder = self._scanner, self._builder
        if builder.started and self._annotations():
            return
        if char == ";" and self._may_separate() and self._semicolons.separates():
            scanner.pass_over(len(scanner.peek(_SEMICOLONS)[0]))  # type: ignore[index]
            self._after_semicolon = True
        elif char == ";" and not builder.started and not scanner.rest_of_line().strip("; "):
            scanner.advance(1)
        else:
            builder.add_comment(self._asides.comment())

    def _may_separate(self) -> bool:
        """Among the tags, it is too early to set the game up and try the moves."""
        scanner = self._scanner
        if not self._builder.started and titles.is_row(scanner.rest_of_line()):
            if titles.title_at(scanner.ahead()).before == "tag":
                return False
            self._start()
        return self._builder.started

    def _annotations(self) -> bool:
        if not (run := self._scanner.take(_ANNOTATIONS)):
            return False
        builder = self._builder
        for comment, variation, mark in _EACH_ANNOTATION.findall(self._asides.unquoted(run[0])):
            if comment:
                braced = comment.startswith("{")
                builder.add_comment(syntax.unescape_comment(comment[1:-1]) if braced else comment[1:].strip())
            elif variation:
                builder.add_variation(variation)
            elif mark:
                builder.add_mark(marks.number_of(mark))
        return True

    def _word(self) -> bool:
        """Takes a move or whatever else stands here. False if that belongs to the next game."""
        scanner, builder = self._scanner, self._builder
        pattern = word_pattern(builder.game.rules.move_pattern if builder.started else any_move())
        found = scanner.peek(pattern)
        assert found  # it matches whatever is no space
        kind, word = found.lastgroup, Word(found[0], scanner.line, scanner.offset)
        if kind in ("other", "digits") and self._verdict(word):
            return True
        if scanner.starts_line and kind != "move":
            if self._boundaries.at_line(kind, over=bool(self._said)):
                return False
            if kind in ("other", "rule", "filler") and self._heading(word, kind):
                return True
        if not builder.started:
            self._start()
        elif kind == "move":
            self._move(word._replace(text=found["move"]), len(found[0]))
        elif kind == "number" or (kind in ("count", "digits") and self._is_number(word, kind)):
            if not (builder.numbering.waiting and self._annotations()):
                for_dark = word.text.endswith(("..", "…"))
                builder.numbering.add_number(
                    Number(number_in(word.text), word.line, kind != "number", for_dark)
                )
                scanner.advance(len(word.text))
                self._interruption = None
        else:
            self._annotation(word, kind)
        return True

    def _start(self) -> None:
        text, line = self._header
        turn, first = self._builder.game.turn, titles.first_column(text)
        self._builder.numbering.in_pairs = bool(first)
        if (turn, first) == ("light", "dark"):
            raise self._scanner.error(
                msg("light moves first, so light's column must come before dark's"), line
            )

    def _move(self, word: Word, length: int, lead: int = 0) -> None:
        """The text to pass has this `length`, and the move starts after `lead` of it."""
        scanner, builder = self._scanner, self._builder
        if self._interruption:
            builder.play(self._interruption)
        if self._said:
            self._keep_as_comments()
            if scanner.starts_line and not builder.numbering.waiting:
                builder.warn(
                    word.line, msg("the moves go on after a result in brackets, which is read as a comment")
                )
        taken = builder.play(word, self._after_semicolon or bool(_CELL_GAP.search(scanner.gap)))
        scanner.advance(length if taken == len(word.text) else lead + taken)
        self._after_semicolon = False

    def _annotation(self, word: Word, kind: str | None) -> None:
        scanner, builder = self._scanner, self._builder
        if self._annotations():
            return
        if word.text.startswith("("):
            builder.add_variation(self._asides.variation())
        elif kind == "mark":
            builder.add_mark(marks.number_of(scanner.advance(len(word.text))))
        elif kind in ("filler", "rule"):
            scanner.pass_over(len(word.text))
        else:
            self._move(word, len(word.text))

    def _is_number(self, word: Word, kind: str | None) -> bool:
        """Whether figures with no dot are a move number, and not a move cut short."""
        scanner, numbering = self._scanner, self._builder.numbering
        if numbering.waiting and not scanner.starts_line:
            return False
        fits = numbering.fits(number_in(word.text))
        if kind == "count":
            return fits or numbering.has_bare or (scanner.starts_line and not self._builder.plies)
        return scanner.starts_line and (bool(scanner.peek(_CELL_END)) or (fits and numbering.has_bare))

    def _heading(self, word: Word, kind: str | None) -> bool:
        """Takes a table's header, a line across the page, or the line above a quoted e-mail."""
        scanner, builder = self._scanner, self._builder
        line = scanner.rest_of_line()
        named = not builder.plies and titles.NAMED_HEADER.fullmatch(line)
        if titles.HEADER.fullmatch(line) or named:
            self._header = line, word.line
            self._semicolons.saw_header(line)
        elif not (titles.ATTRIBUTION.fullmatch(line) or (kind == "rule" and not re.search(r"[\w{(]", line))):
            return False
        if builder.plies:
            self._interruption = word._replace(text=line.rstrip())
        scanner.advance(len(line))
        scanner.breaks = 1  # so that it parts games as a blank line does
        return True

    def _verdict(self, word: Word) -> bool:
        """Takes a result in words or brackets."""
        scanner = self._scanner
        found = scanner.peek(_BRACKETED if word.text[0] in "([" else _PHRASE)
        verdict = self._builder.verdict_in(found[0]) if found and len(self._said) < 8 else None
        if not found or not verdict or not (verdict.results or verdict.reason == "resignation" or self._said):
            return False
        self._said.append((word._replace(text=scanner.advance(len(found[0].rstrip()))), verdict))
        return True

    def _keep_as_comments(self) -> None:
        for word, _ in self._said:
            if word.text[0] in "([":
                self._builder.add_comment(word.text)
            else:
                self._builder.play(word)  # which refuses it
        self._said = []

    def _result_here(self) -> re.Match[str] | None:
        result, builder = self._scanner.peek(RESULT), self._builder
        if result and result.lastgroup:  # "1: 0 d1" is a number and a move
            move = word_pattern(builder.game.rules.move_pattern).match(result.string, result.end() - 1)
            if move and move["move"] and "\n" not in move[0]:
                return None
        return result

    def _finish_at(self, result: re.Match[str]) -> Game:
        scanner, line = self._scanner, self._scanner.line
        verdict = score_of(result)
        scanner.advance(len(result[0]))
        if any(
            word.text[0] in "([" and len((verdict | said).results) != len(verdict.results)
            for word, said in self._said
        ):
            self._keep_as_comments()
        phrase = scanner.peek(_PHRASE)
        is_comment = phrase and re.match(r"\s+;|; ", phrase[0])
        if verdict.results and phrase and not is_comment and (more := self._builder.verdict_in(phrase[0])):
            scanner.advance(len(phrase[0]))
            verdict |= more
        return self._finish(verdict, line)

    def _finish(self, verdict: Verdict | None = None, line: int = 0) -> Game:
        for word, said in self._said:
            verdict, line = (verdict or Verdict()) | said, line or word.line
        return self._builder.finish(verdict, line)
