"""The folder in which a server keeps its database, and the lock on it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import platformdirs

from pearwood.errors import PearwoodError, system_cause
from pearwood.messages import msg

DATABASE_FILE = "games.sqlite3"
ADDRESS_FILE = "server.address"
LOCK_FILE = "server.lock"


class AlreadyServing(PearwoodError):
    def __init__(self, folder: Path) -> None:
        self.address = ""
        with suppress(OSError):
            self.address = (folder / ADDRESS_FILE).read_text("utf-8")
        super().__init__(
            msg(
                "Pearwood is already serving {folder} at {address}; a second server needs a --data folder "
                "of its own",
                folder=str(folder),
                address=self.address or msg("an address not yet known"),
            )
        )


def default_folder() -> Path:
    return platformdirs.user_data_path("pearwood", appauthor=False)


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """One server a folder. SQLite's lock works on every system, and dies with the process."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / LOCK_FILE, timeout=1, isolation_level=None)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except (OSError, sqlite3.Error) as error:
        if isinstance(error, sqlite3.Error) and error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise AlreadyServing(folder) from None
        cause = system_cause(str(getattr(error, "strerror", error)))
        raise PearwoodError(
            msg("cannot keep games in {folder}: {cause}", folder=str(folder), cause=cause)
        ) from error
    with closing(lock):
        yield
