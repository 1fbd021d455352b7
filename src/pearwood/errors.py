"""Everything that bad input raises."""

from operator import index
from typing import Any

from pearwood.messages import Message, joined, msg

# The commonest, by the system's own English.
_SYSTEM_CAUSES = {
    cause.id: cause
    for cause in (
        msg("Address already in use"),
        msg("Is a directory"),
        msg("No space left on device"),
        msg("No such file or directory"),
        msg("Not a directory"),
        msg("Permission denied"),
        msg("Read-only file system"),
    )
}


class PearwoodError(ValueError):
    """Bad input. `str` names the cause, in English whatever the locale.

    A cause that a player can meet is given as a Message, for `message_of`.
    """

    def __init__(self, *args: object) -> None:
        super().__init__(*(str(part) if isinstance(part, Message) else part for part in args))
        if args and isinstance(args[0], Message):
            self.translatable = args[0]


class RulesError(PearwoodError):
    """A rules string names no game, or has a bad switch."""


class PositionError(PearwoodError):
    """Position text is unreadable, or the position is impossible."""


class MoveError(PearwoodError):
    """A move was refused."""


class UnreadableMoveError(MoveError):
    """The text is not a move of this game."""


class IllegalMoveError(MoveError):
    """The rules do not allow the move here."""


class AmbiguousMoveError(MoveError):
    """The text could mean several legal moves."""


class RecordError(PearwoodError):
    """A game record cannot be read or written."""

    # Where in a file, counted from 1, if the reader has raised it.
    line: int | None = None
    game_number: int | None = None


class RecordWarning(UserWarning):
    """A record was read, but may not be the game that was played. `str` gives the line and the cause."""

    def __init__(self, text: Message | str, line: int | None = None) -> None:
        super().__init__(str(text))
        self.line = line
        if isinstance(text, Message):
            self.translatable = text


class UnreadableFileError(RecordError, OSError):
    """A file of records cannot be opened."""


def quoted(text: object, limit: int = 40) -> str:
    """Users' text for a message: short, and with control characters escaped."""
    if not isinstance(text, str):
        return f"a value of type {type(text).__name__}"
    return repr(str(text[:limit]) + "…" * (len(text) > limit))


def printable(text: str, keep: str = "") -> str:
    """Users' text for a terminal: whole, with control characters escaped."""
    return "".join(mark if mark.isprintable() or mark in keep else repr(mark)[1:-1] for mark in text)


def message_of(error: Exception) -> Message:
    """Any error's cause, without the number that Python gives an OSError."""
    if isinstance(error, OSError) and error.strerror:
        cause = system_cause(error.strerror)
        return joined(": ", [str(error.filename), cause] if error.filename else [cause])
    return getattr(error, "translatable", None) or joined("", [str(error)])


def system_cause(strerror: str) -> Message | str:
    return _SYSTEM_CAUSES.get(strerror, strerror)


def as_integer(value: Any) -> int | None:
    """Python's own int for an integer of any library, such as NumPy's. A bool is none."""
    try:
        return None if isinstance(value, bool) else index(value)
    except TypeError:
        return None


def whole_number(name: str, value: object, least: int, most: int) -> int:
    """`value` as an int, if it is an integer in the range."""
    number = as_integer(value)
    if number is None or not least <= number <= most:
        raise PearwoodError(f"{name} must be a whole number from {least:,} to {most:,}")
    return number


def checked_seed(seed: object) -> int | None:
    """A seed may be of any size and sign."""
    number = seed if isinstance(seed, int) else as_integer(seed)
    if number is None and seed is not None:
        raise PearwoodError("the seed must be a whole number or None")
    return number
