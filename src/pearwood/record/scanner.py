"""A window that moves over a file's text, counting lines and the size of the current game."""

import re
from collections.abc import Iterator

from pearwood.errors import RecordError
from pearwood.messages import Message, msg
from pearwood.record.syntax import MAX_GAME_BYTES, TOO_LARGE, error_in_line, size_of

LOOKAHEAD = 4096  # patterns see at least this many characters
# What parts words as a space does: the commas, bars and quotes around a table's cells, an e-mail's ">", and
# the invisible marks that editors and joined files leave.
SPACE = r'\s,|>"“”„`\ufeff\u200b\u200e\u200f\x1a'
_SPACES = re.compile(rf'(?:[{SPACE}]++|;[; \t",]*+(?=\n))+')  # with the empty cells that end a row


class TooLargeError(RecordError):
    pass


class Scanner:
    def __init__(self, chunks: Iterator[str], line: int = 1) -> None:
        self._chunks = chunks
        self._text = ""
        self._at = 0
        self._dropped = 0  # characters before `_text`
        self._size = 0
        self._held: list[str] | None = None  # the current game's text before `_text`
        self.start, self.start_line = 0, line  # of the current game
        self.line = line
        self.gap = ""  # the spaces since the last word
        self.breaks = 2  # the line ends among them; a file starts as if after a blank line
        self.quoted = False  # whether this line starts with an e-mail's ">"

    @property
    def offset(self) -> int:
        return self._dropped + self._at

    @property
    def starts_line(self) -> bool:
        return self.breaks > 0

    @property
    def after_blank(self) -> bool:
        return self.breaks > 1

    def error(self, cause: Message, line: int | None = None) -> RecordError:
        return error_in_line(line or self.line, cause)

    def start_game(self) -> None:
        """Passes the spaces between games, which belong to neither."""
        self._held = None
        self.skip_spaces()
        self._held, self._size = [], 0
        self.start, self.start_line = self.offset, self.line

    def since(self, offset: int) -> str:
        """The text from a place in the current game up to here."""
        if offset >= self._dropped:
            return self._text[offset - self._dropped : self._at]
        return "".join([*(self._held or ()), self._text[: self._at]])[offset - self.start :]

    def rewind(self) -> None:
        """Goes back to the start of the current game."""
        if self._held:
            self._text, self._dropped = "".join([*self._held, self._text]), self.start
        self._at, self.line = self.start - self._dropped, self.start_line
        self._held, self._size, self.breaks = [], 0, 2

    def skip_spaces(self) -> str:
        """Returns the next character, or "" at the end of the file."""
        self._fill()
        text, at = self._text, self._at
        if text[at : at + 1] == " " and (char := text[at + 1 : at + 2]).isalnum() and not self.breaks:
            self._at, self._size, self.gap = at + 1, self._size + 1, " "  # the commonest gap by far
            self._fill()
            return char
        while found := _SPACES.match(self._text, self._at):
            self.gap = gap = found[0]
            self._count(gap)
            self._at = found.end()
            if breaks := gap.count("\n"):
                self.line += breaks
                self.breaks += breaks
            if self.breaks:
                self.quoted = ">" in gap[gap.rfind("\n") + 1 :]
            self._fill()
        return self._text[self._at : self._at + 1]

    def ahead(self) -> str:
        return self._text[self._at : self._at + LOOKAHEAD]

    def rest_of_line(self) -> str:
        end = self._text.find("\n", self._at, self._at + LOOKAHEAD)
        return self.ahead() if end < 0 else self._text[self._at : end]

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
        self.gap, self.breaks = "", 0
        self._fill()
        return text

    def pass_over(self, length: int) -> None:
        """Advances over a bullet or the like, after which a word still starts its line."""
        breaks = self.breaks
        self.advance(length)
        self.breaks = breaks

    def _count(self, text: str) -> None:
        if self._held is not None:
            self._size += size_of(text)
            if self._size > MAX_GAME_BYTES:
                raise error_in_line(self.line, TOO_LARGE, TooLargeError)

    def _fill(self) -> None:
        while len(self._text) - self._at < LOOKAHEAD:
            try:
                chunk = next(self._chunks, None)
            except UnicodeError as error:
                cause = msg("the file is damaged from here on, or is not text: {detail}", detail=str(error))
                raise self.error(cause) from error
            if chunk is None:
                return
            if self._held is not None:
                self._held.append(self._text[max(0, self.start - self._dropped) : self._at])
            self._text = self._text[self._at :] + chunk
            self._dropped += self._at
            self._at = 0
