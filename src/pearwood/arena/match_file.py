"""A match's records on disk, written as games finish and read back to resume."""

import io
import os
import re
from collections.abc import Collection
from pathlib import Path

from pearwood.arena.match import Match
from pearwood.arena.referee import entrant_tags
from pearwood.arena.results import Result
from pearwood.errors import PearwoodError, message_of, quoted
from pearwood.files import write_whole
from pearwood.game import Game
from pearwood.record.reader import read_games
from pearwood.values import PLAYERS, Player

# A record ends with its result, and `add` puts a blank line after it.
_END = re.compile(rb"(?:^|\s)(?:1-0|0-1|1/2-1/2|\*)\r?\n\r?\n")
_POSITION_TAG = re.compile(rb"(?<=\n)\[P[^\n]*\n?")


class MatchFile:
    def __init__(self, path: Path, match: Match) -> None:
        self.path = path
        self.replaced_path = path.with_name(f"{path.stem}-replaced{path.suffix}")
        self._match = match
        self._fingerprints = match.fingerprints()
        self._entrants = {entrant.name: entrant for entrant in match.entrants}

    def read(self, without: Collection[str]) -> list[Result]:
        """The results so far, but for those of some players. Nothing is changed, but a new file is made."""
        results = []
        whole, torn = self._parts()
        for game in read_games(io.BytesIO(whole)) if whole else ():
            if game.tags.get("Match") not in self._fingerprints:
                raise self._not_ours()
            if not _involves(game, without):
                for side in PLAYERS:
                    self._check_player(game, side)
                results.append(Result.of(game))
        if torn.strip() and not self._could_start_a_game(torn.strip()):
            raise self._not_ours()
        return results

    def clear_for_play(self, without: Collection[str]) -> None:
        """Drops a record that an interruption tore. Those of some players move to a file beside this one."""
        whole, torn = self._parts()
        if torn.strip():
            os.truncate(self.path, len(whole))
        if not without:
            return
        kept: list[bytes] = []
        replaced: list[bytes] = []
        start = 0
        for end in _END.finditer(whole):
            record, start = whole[start : end.end()], end.end()
            theirs = any(_involves(game, without) for game in read_games(io.BytesIO(record)))
            (replaced if theirs else kept).append(record)
        if replaced:
            _append(self.replaced_path, b"".join(replaced))
            write_whole(self.path.resolve(), kept)

    def add(self, game: Game) -> None:
        _append(self.path, f"{game.record().rstrip()}\n\n".encode(errors="replace"))

    def _parts(self) -> tuple[bytes, bytes]:
        """The whole records, and what follows them."""
        try:
            with self.path.open("a+b") as file:
                file.seek(0)
                data = file.read()
        except (OSError, ValueError) as error:
            raise PearwoodError(message_of(error)) from error
        whole = max((end.end() for end in _END.finditer(data)), default=0)
        return data[:whole], data[whole:]

    def _check_player(self, game: Game, side: Player) -> None:
        name = game.tags.get(side.title(), "")
        if name not in self._entrants:
            raise PearwoodError(
                f"{self.path} holds games of another match: {quoted(name, 200)} is not among the players"
            )
        expected = entrant_tags(side, self._entrants[name])
        for tag in f"{side.title()}Player", f"{side.title()}Odds":
            if game.tags.get(tag) != expected.get(tag):
                raise PearwoodError(
                    f"in {self.path}, {quoted(name, 200)} is another player or has other odds; "
                    "replay its games, or choose another file"
                )

    def _could_start_a_game(self, torn: bytes) -> bool:
        if self._match.book:
            torn = _POSITION_TAG.sub(b"", torn, count=1)
        starts = [f'[Variant "{self._match.rules}"]\n[Match "{one}"]'.encode() for one in self._fingerprints]
        return any(torn.startswith(start) or start.startswith(torn) for start in starts)

    def _not_ours(self) -> PearwoodError:
        return PearwoodError(
            f"{self.path} holds games of another match; to resume, give the same players, seed and limits, "
            "or else choose another file"
        )


def _involves(game: Game, names: Collection[str]) -> bool:
    return any(game.tags.get(side.title()) in names for side in PLAYERS)


def _append(path: Path, data: bytes) -> None:
    with path.open("ab") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
