"""Decides whether a semicolon starts a comment, or parts moves as in a spreadsheet's file."""

import re
from collections.abc import Callable
from itertools import takewhile

from pearwood.errors import MoveError
from pearwood.messages import msg
from pearwood.record.builder import GameBuilder
from pearwood.record.scanner import LOOKAHEAD, Scanner
from pearwood.record.titles import HEADER
from pearwood.record.words import FRAGMENT, RESULT, number_in, play_written, word_pattern

_ASIDE = re.compile(r"\{[^{}]*\}?|\([^()]*\)")
_SLIP = re.compile(rf"(?=.{{0,12}}$).*?(?:{FRAGMENT}|\d[a-z]\b)", re.I)
_NEXT_ROW = re.compile(r".*\n.*\S;")


class Semicolons:
    def __init__(self, scanner: Scanner, builder: GameBuilder) -> None:
        self._scanner = scanner
        self._builder = builder
        self._separate_until = 0
        # For those that have separated so far, whether a space stood before them.
        self._styles: set[bool] = set()

    def saw_header(self, line: str) -> None:
        if re.search(r"\S;\S|sep=;", line) or (";" in line and HEADER.fullmatch(line)):
            self._styles.add(" ;" in line)

    def separates(self) -> bool:
        """For the semicolon that is next."""
        scanner = self._scanner
        if scanner.offset >= self._separate_until:
            rest = scanner.rest_of_line()
            if len(rest) == LOOKAHEAD:  # the last word may be cut
                rest = rest[: max(rest.rfind(";"), 0) or rest.rfind(" ")]
            masked = _ASIDE.sub(lambda found: " " * len(found[0]), rest)
            self._separate_until = scanner.offset + self._separating(masked[1:].split(";"))
        return scanner.offset < self._separate_until

    def _separating(self, cells: list[str]) -> int:
        """How many characters from here hold only semicolons that separate."""
        scanner, builder = self._scanner, self._builder
        words = [self._words(cell) for cell in cells]
        sound = [all(kind != "other" for kind, _ in cell) for cell in words]
        held = [any(kind in ("move", "slip") for kind, _ in cell) for cell in words]
        prose = sound.index(False) if False in sound else len(cells)
        spaced = scanner.gap.endswith((" ", "\t"))

        def through(count: int) -> int:
            return sum(len(cell) + 1 for cell in cells[:count])

        def last(wanted: Callable[[int], object]) -> int:
            return max((at + 1 for at in range(len(cells)) if wanted(at)), default=0)

        if not any(words):
            return through(len(cells)) if not any(map(str.strip, cells)) or spaced in self._styles else 0
        moves, moves_before = builder.numbering.moves_in_row(scanner.line)
        tight = not spaced and not cells[0].startswith(" ")
        if tight and any(held[at] and sound[at] for at in range(len(cells))):
            numbered = builder.numbering.waiting and builder.numbering.waiting.line == scanner.line
            if numbered or len(cells) > 1 or scanner.peek(_NEXT_ROW):
                self._styles.add(spaced)
        if spaced in self._styles:
            # In a table a bad move is an error: taken for a comment, it would shift the rest.
            count = last(lambda at: sound[at] and (held[at] or any(kind == "end" for kind, _ in words[at])))
            first = next(cell for cell in words if cell)
            if not count and moves < 2 and first[0][0] in ("move", "slip"):
                return through(words.index(first) + 1)
            if not count and moves < 2 <= moves_before:
                self._doubt()
            return through(count)
        leading = [word for cell in words[:prose] for word in cell]
        if any(held[:prose]):
            numbered = leading[0][0] in ("number", "count")
            if (prose == len(cells) or numbered) and self._carries_on(leading):
                self._styles.add(spaced)
                return through(prose)
            self._doubt()
        elif tight and words[0] and words[0][0][0] == "end":
            self._doubt()
        elif not spaced and not scanner.starts_line and held[0]:
            start = list(takewhile(lambda word: word[0] != "other", words[0]))
            if any(kind == "move" for kind, _ in start) and self._carries_on(start):
                self._doubt()
        return 0

    def _words(self, cell: str) -> list[tuple[str, str]]:
        """Each with its kind, which may also be the "end" of the game or a "slip"."""
        if not cell:
            return []
        words = []
        pattern, at = word_pattern(self._builder.game.rules.move_pattern), 0
        while word := pattern.search(cell, at):
            kind = word.lastgroup or ""
            if kind != "move" and (result := RESULT.match(cell, word.start())):
                word, kind = result, "end"
            elif kind == "other" and _SLIP.match(word[0]):
                kind = "slip"
            words.append((kind, word["move"] if kind == "move" else word[0]))
            at = word.end()
        in_words = any(kind == "other" for kind, _ in words) and self._builder.verdict_in(cell)
        return [("end", cell)] if in_words else words

    def _carries_on(self, words: list[tuple[str, str]]) -> bool:
        game, numbering = self._builder.game, self._builder.numbering
        kind, text = words[0]
        if kind in ("number", "count") and game.ply_count:
            for_dark = text.endswith(("..", "…"))
            if not numbering.fits(number_in(text)) or (for_dark and game.turn != "dark"):
                return False
        plies = game.ply_count
        try:
            for kind, text in words:
                rest = text if kind in ("move", "slip") else ""
                while rest:
                    rest = re.sub(r"^\W+", "", rest[play_written(game, rest)[1] :])
        except MoveError:
            return False
        finally:
            while game.ply_count > plies:
                game.undo()
        return True

    def _doubt(self) -> None:
        cause = msg("what follows the semicolon is read as a comment, not as moves")
        self._builder.warn(self._scanner.line, cause)
