"""Reads records as programs write them and as people type them, one game at a time."""

import os
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, TypeAlias

from pearwood.errors import RecordError, RecordWarning, UnreadableFileError, printable, quoted, system_cause
from pearwood.game import Game
from pearwood.messages import msg
from pearwood.record.decoding import text_of
from pearwood.record.file_reader import FileReader
from pearwood.registry import parse_rules
from pearwood.rules import Rules

Source: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str]


def read_games(
    path: Source, rules: str | Rules | None = None, *, on_error: Callable[[RecordError], object] | None = None
) -> Iterator[Game]:
    """The games of a file, given by its path or open. `rules` is for the records that name none.

    A bad game raises a RecordError. With `on_error`, that is called with the error, and reading goes on.
    """
    parsed = None if rules is None else parse_rules(rules)
    if not (isinstance(path, str | os.PathLike) or hasattr(path, "read")):
        raise RecordError(f"records are read from a path or an open file, not {quoted(path)}")
    if on_error is not None and not callable(on_error):
        raise RecordError(f"on_error is a function that takes the error, not {quoted(on_error)}")
    return _games(path, parsed, on_error)


@contextmanager
def opened(source: Source) -> Iterator[Iterator[str]]:
    """A file's text, in chunks."""
    if not isinstance(source, str | os.PathLike):
        yield text_of(source)
        return
    try:
        file = open(source, "rb")  # noqa: SIM115 (only the opening is guarded)
    except (OSError, ValueError) as error:
        cause = system_cause(getattr(error, "strerror", None) or str(error))
        name = printable(str(os.fspath(source))[:200])
        raise UnreadableFileError(msg("cannot open {file}: {cause}", file=name, cause=cause)) from error
    with file:
        yield text_of(file)


def _games(
    source: Source, rules: Rules | None, on_error: Callable[[RecordError], object] | None
) -> Iterator[Game]:
    doubts: list[RecordWarning] = []
    with opened(source) as text:
        reader = FileReader(text, rules, doubts.append)
        while True:
            try:
                game = reader.read()
            except RecordError as error:
                if on_error is None:
                    raise
                on_error(error)
                reader.pass_bad_game(error)
                continue
            while doubts:
                warnings.warn(doubts.pop(0), stacklevel=2)
            if game is None:
                return
            yield game
