"""A window that moves over a file's text, counting lines and the size of the current game."""

import re
from collections.abc import Iterator

from pearwood.errors import RecordError
from pearwood.messages import Message, msg
from pearwood.record.syntax import MAX_GAME_BYTES, TOO_LARGE, error_in_line, size_of

LOOKAHEAD = 4096  # patterns see at least this many characters
# Commas, and the invisible marks that editors and joined files leave, part words as spaces do.
SPACE = r"\s,\ufeff\u200b\u200e\u200f\x1a"
_SPACES = re.compile(f"[{SPACE}]+")


class Scanner:
    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks = chunks
        self._text = ""
        self._at = 0
        self._size = 0
        self._kept: list[str] | None = None
        self.line = 1
        self.starts_line = True  # whether only spaces lie between the last line end and here

    def error(self, cause: Message, line: int | None = None) -> RecordError:
        return error_in_line(line or self.line, cause)

    def start_game(self) -> None:
        self._size = 0

    def keep(self) -> None:
        self._kept = []

    def kept(self) -> str:
        """All that was passed since `keep`."""
        text, self._kept = "".join(self._kept or ()), None
        return text

    def skip_spaces(self, counted: bool = True) -> str:
        """Returns the next character, or "" at the end of the file."""
        self._fill()
        while found := _SPACES.match(self._text, self._at):
            self._at = found.end()
            if breaks := found[0].count("\n"):
                self.line += breaks
                self.starts_line = True
            if counted:
                self._count(found[0])
            self._fill()
        return self._text[self._at : self._at + 1]

    def ahead(self) -> str:
        return self._text[self._at : self._at + LOOKAHEAD]

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self._text, self._at, self._at + LOOKAHEAD)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := self.peek(pattern):
            self.advance(len(found[0]))
        return found

    def take_until(self, stop: re.Pattern[str]) -> str:
        """The text, however long, before the short pattern `stop` or the end of the file."""
        parts: list[str] = []
        while not (found := stop.search(self._text, self._at)):
            left = len(self._text) - self._at
            if left < LOOKAHEAD:  # the window is short only at the end of the file
                return "".join([*parts, self.advance(left)])
            parts.append(self.advance(left - LOOKAHEAD // 2))  # `stop` may straddle the window's edge
        return "".join([*parts, self.advance(found.start() - self._at)])

    def advance(self, length: int) -> str:
        text = self._text[self._at : self._at + length]
        self._count(text)
        self._at += len(text)
        self.line += text.count("\n")
        self.starts_line = False
        self._fill()
        return text

    def _count(self, text: str) -> None:
        if self._kept is not None:
            self._kept.append(text)
        self._size += size_of(text)
        if self._size > MAX_GAME_BYTES:
            raise self.error(TOO_LARGE)

    def _fill(self) -> None:
        while len(self._text) - self._at < LOOKAHEAD:
            try:
                chunk = next(self._chunks, None)
            except UnicodeError as error:
                cause = msg("the file is damaged from here on, or is not text: {detail}", detail=str(error))
                raise self.error(cause) from error
            if chunk is None:
                return
            self._text = self._text[self._at :] + chunk
            self._at = 0
