"""Whether the files that SQLite has open are still the ones that a restart would find.

SQLite goes on writing, without a word, to a file that has been deleted or replaced.
"""

import logging
import os
import sqlite3
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

log = logging.getLogger(__name__)


class FileLostError(sqlite3.OperationalError):
    """What is written now would be gone after a restart."""


class DatabaseFile:
    """For the writer's thread. It never opens the files: closing one would release SQLite's locks."""

    def __init__(self, path: Path, writer: sqlite3.Connection) -> None:
        self._path = path
        self._writer = writer
        self._files = (path, Path(f"{path.resolve()}-wal"))
        self._data_version = self._read_data_version()  # a read also makes the write-ahead log
        self._identities = self._identify()
        self._stamp = _stamp(_status(path))
        self._rescued = False

    def check_before_commit(self) -> None:
        stamp = self._check_in_place()
        # The file itself changes only in a checkpoint, which follows a commit: ours, or another program's.
        data_version = self._read_data_version()
        if self._stamp not in (None, stamp) and data_version == self._data_version:
            raise FileLostError(f"another program has written over {self._path.name}")
        self._data_version, self._stamp = data_version, stamp

    def check_after_commit(self) -> None:
        self._stamp, self._rescued = self._check_in_place(), False

    def rescue(self) -> None:
        """Copies the games out of files that have lost their names, since they go with the process."""
        if self._rescued or self._identify() == self._identities:
            return
        self._rescued = True
        copy = self._path.with_stem(f"{self._path.stem}-rescued-{time.strftime('%Y%m%d-%H%M%S')}")
        try:
            with closing(sqlite3.connect(copy)) as target:
                self._writer.backup(target)
            log.error("the games as they stood are in %s", copy)
        except sqlite3.Error as error:
            log.error("the games could not be copied to %s: %s", copy, error)
        with suppress(sqlite3.Error):  # a restart would apply this log to whatever file has the name by then
            self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._stamp = None  # that was a write, to a file that may yet be moved back

    def _check_in_place(self) -> tuple[int, int] | None:
        """Gives the database's stamp."""
        statuses = list(map(_status, self._files))
        for file, found, opened in zip(self._files, statuses, self._identities, strict=True):
            if _identity(found) != opened:
                raise FileLostError(f"{file.name} has been {'replaced' if found else 'deleted or moved'}")
        return _stamp(statuses[0])

    def _identify(self) -> list[tuple[int, int] | None]:
        return [_identity(_status(file)) for file in self._files]

    def _read_data_version(self) -> int:
        return int(self._writer.execute("PRAGMA data_version").fetchone()[0])


def _identity(status: os.stat_result | None) -> tuple[int, int] | None:
    return (status.st_dev, status.st_ino) if status else None


def _stamp(status: os.stat_result | None) -> tuple[int, int] | None:
    # Windows brings an open file's time up to date when it likes.
    return (status.st_size, 0 if sys.platform == "win32" else status.st_mtime_ns) if status else None


def _status(file: Path) -> os.stat_result | None:
    try:
        return file.stat()
    except OSError:
        return None
