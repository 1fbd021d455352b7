"""Where a terminal game is kept. A file is replaced only if it holds this same game."""

import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from pearwood.errors import PearwoodError
from pearwood.files import absolute, write_whole
from pearwood.game import Game
from pearwood.messages import msg


class GameFile:
    def __init__(self) -> None:
        self.path: Path | None = None
        self._written: dict[Path, bytes] = {}  # what each of our files held when we last saw it

    def adopt(self, path: Path, game: Game) -> None:
        """Goes on with the file that a game was read from, if writing it again would lose nothing."""
        record = game.record().encode()
        if path.is_file() and path.stat().st_size == len(record) and path.read_bytes() == record:
            self.path = absolute(path)
            self._written[self.path] = record

    def choose(self, path: Path) -> None:
        """Makes `path` the place for later saves."""
        self.path = self._checked(path)

    def save(self, game: Game, path: Path | None = None) -> Path:
        """Saves to `path`, or else where the game was saved before, or else in the user's data folder."""
        path = path or self.path
        return self._write(game, self._checked(path)) if path else self.save_anew(game)

    def save_anew(self, game: Game) -> Path:
        folder = platformdirs.user_data_path("pearwood", appauthor=False) / "games"
        folder.mkdir(parents=True, exist_ok=True)
        stem = f"{time.strftime('%Y-%m-%d-%H%M')}-{game.rules.game}"
        for number in count(1):
            path = folder / (f"{stem}.pgn" if number == 1 else f"{stem}-{number}.pgn")
            with suppress(FileExistsError):
                path.touch(exist_ok=False)  # claims the name from other games that end this minute
                break
        return self._write(game, path)

    def _checked(self, path: Path) -> Path:
        path = absolute(path)
        if not path.parent.is_dir():
            raise PearwoodError(msg("there is no folder {folder}", folder=str(path.parent)))
        if path.exists() and not (path.is_file() and path.read_bytes() in (b"", self._written.get(path))):
            raise PearwoodError(msg("{file} exists already; choose another name", file=str(path)))
        return path

    def _write(self, game: Game, path: Path) -> Path:
        record = game.record().encode()
        write_whole(path, [record])
        self.path = path
        self._written[path] = record
        return path
