"""A match's records on disk, written as games finish and read back to resume."""

import io
import os
import re
from collections.abc import Iterator
from pathlib import Path

from pearwood.arena.match import Match
from pearwood.arena.standings import Result
from pearwood.errors import PearwoodError
from pearwood.game import Game
from pearwood.record.reader import read_games

# A record ends with its result, and `add` puts a blank line after it.
_END = re.compile(rb"(?:^|\s)(?:1-0|0-1|1/2-1/2|\*)\r?\n\r?\n")


class MatchFile:
    def __init__(self, path: Path, match: Match) -> None:
        self._path = path
        self._match = match

    def resume(self) -> Iterator[tuple[str, Result]]:
        """The results so far, by round. A record that an interruption tore is dropped, to be played again."""
        with self._path.open("a+b") as file:
            file.seek(0)
            data = file.read()
            whole = max((end.end() for end in _END.finditer(data)), default=0)
            for game in read_games(io.BytesIO(data[:whole])) if whole else ():
                if game.tags.get("Match") != self._match.fingerprint:
                    raise self._not_ours()
                yield game.tags.get("Round", ""), Result.of(game)
            if torn := data[whole:].strip():
                our_start = f'[Variant "{self._match.rules}"]\n[Match "{self._match.fingerprint}"]'.encode()
                if not (torn.startswith(our_start) or our_start.startswith(torn)):
                    raise self._not_ours()
                file.truncate(whole)

    def add(self, game: Game) -> None:
        with self._path.open("ab") as file:
            file.write(f"{game.record().rstrip()}\n\n".encode(errors="replace"))
            file.flush()
            os.fsync(file.fileno())

    def _not_ours(self) -> PearwoodError:
        return PearwoodError(
            f"{self._path} holds games of another match; to resume, give the same players, seed and limits, "
            "or else choose another file"
        )
