"""Finds the end of a game that cannot be read, by the look of its text alone."""

import re

from pearwood.errors import RecordError
from pearwood.record import titles
from pearwood.record.scanner import SPACE, Scanner, TooLargeError
from pearwood.record.tags import TAG, name_of
from pearwood.record.words import FRAGMENT, RESULT, any_move, bullet_pattern, first_move_pattern

_TAG_TEXT = re.compile(r'.*?["”“] ?\]|[^\]\n]*\]?')
_COMMENT = re.compile(r'\{(?:[^{}\n]|\n(?![> ]*\[\w+ "))*\}|;[ \t].*')
_CLOSING = re.compile(rf"(?:[^\S\n]*+(?:{_COMMENT.pattern}|\([^()\n]*\)))*")
_WORD = re.compile(rf"[^{SPACE}(){{\[;]+|.")
_MOVETEXT = re.compile(rf"{FRAGMENT}|\w\d\w\d|^\d+\.", re.I)
_LATER_NUMBER = re.compile(r"(?:[2-9]|\d\d+)\.")


def skip_game(scanner: Scanner, fault: int, however_long: bool) -> bool:
    """Goes from a game's start to its end, which lies after the offset `fault`. False if it is too large."""
    skipper, whole = _Skipper(scanner, fault), True
    while True:
        try:
            while scanner.skip_spaces() and skipper.step():
                pass
        except TooLargeError:
            if not however_long:
                return False
            whole = False
            scanner.start_game()
        except RecordError:  # the file breaks off
            return False
        else:
            return whole


class _Skipper:
    def __init__(self, scanner: Scanner, fault: int) -> None:
        self._scanner = scanner
        self._fault = fault
        self._names: list[str] = []
        self._moved = self._counted_on = False
        self._depth = 0
        self._no_title_until = 0

    def step(self) -> bool:
        """False at the game's end."""
        scanner = self._scanner
        past = scanner.offset > self._fault
        if (tag := scanner.peek(TAG)) and (tag["name"] or scanner.starts_line):
            name = name_of(tag).lower()
            if past and (self._moved or (name in self._names and name in ("variant", self._names[0]))):
                return False
            if not self._names or name == "variant":
                self._names.append(name)
            scanner.take(_TAG_TEXT)
        elif scanner.starts_line and scanner.peek(bullet_pattern(any_move())):
            scanner.pass_over(1)
        elif scanner.offset >= self._fault and not self._depth and scanner.take(RESULT):
            scanner.take(_CLOSING)
            return False
        elif past and self._moved and scanner.starts_line and self._at_next_game():
            return False
        elif not scanner.take(_COMMENT) and (word := scanner.take(_WORD)):
            self._depth = max(0, self._depth + {"(": 1, ")": -1}.get(word[0], 0))
            self._moved |= bool(_MOVETEXT.search(word[0]))
            self._counted_on |= bool(_LATER_NUMBER.match(word[0]))
        return True

    def _at_next_game(self) -> bool:
        scanner = self._scanner
        if scanner.peek(first_move_pattern(any_move())):
            return scanner.after_blank or (self._counted_on and not self._depth)
        if not scanner.after_blank or scanner.offset < self._no_title_until:
            return False
        title = titles.title_at(scanner.ahead(), in_game=True)
        self._no_title_until = scanner.offset + title.length
        return bool(title.length) and title.before in ("tag", "first move")
