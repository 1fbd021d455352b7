"""Copies of a server's whole database, and putting one back."""

import os
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from pearwood.errors import PearwoodError, message_of, system_cause
from pearwood.messages import Message, msg
from pearwood.web.data_folder import ADDRESS_FILE, DATABASE_FILE, LOCK_FILE, AlreadyServing, claim
from pearwood.web.storage.schema import MIGRATIONS, migrate

_LOCK_WAIT_SECONDS = 10
_PARTS = ("-wal", "-journal", "-shm", "")  # the endings of a database's files


def back_up(folder: Path, target: Path) -> None:
    """Copies the database as of one moment, even while it is served. `target` changes whole or not at all."""
    source = folder / DATABASE_FILE
    if not source.exists():
        raise PearwoodError(
            msg("there are no games in {folder}; name theirs with --data", folder=str(folder))
        )
    target = Path(os.path.realpath(target))
    if _is_a_servers_file(target, source):
        raise PearwoodError(msg("{file} belongs to a server; choose another name", file=str(target)))
    if target.exists() and not target.is_file():
        raise PearwoodError(msg("{file} is not a file; name the backup's file", file=str(target)))
    with _checked_copy(source, target.parent) as copy:
        _put_in_place(copy, target)


def restore(source: Path, folder: Path) -> Path | None:
    """Makes a backup the folder's database. Returns the new name of the one that was there."""
    source.open("rb").close()  # SQLite would not say why it cannot
    try:
        with claim(folder), _checked_copy(source, folder) as copy:
            _upgrade(copy, source)
            _give_to_owner(folder, copy, folder / LOCK_FILE)
            set_aside = _set_aside(folder / DATABASE_FILE)
            _put_in_place(copy, folder / DATABASE_FILE)
    except AlreadyServing:
        raise PearwoodError(
            msg("Pearwood is serving {folder}; stop it before you restore", folder=str(folder))
        ) from None
    return set_aside


def _is_a_servers_file(target: Path, source: Path) -> bool:
    """Another server's too, as when the backup's name and the data folder are mixed up."""
    names = [*(DATABASE_FILE + part for part in _PARTS), LOCK_FILE, ADDRESS_FILE]
    in_data_folder = target.parent == source.parent.resolve() or (target.parent / LOCK_FILE).exists()
    return (
        (in_data_folder and target.name.lower() in names)
        or (target.exists() and target.samefile(source))
        or Path(f"{target}-wal").exists()  # SQLite would apply that log to the copy
    )


@contextmanager
def _checked_copy(source: Path, folder: Path) -> Iterator[Path]:
    """A sound copy in a new file that only its owner can read. It is deleted unless it has been moved."""
    try:
        handle, name = tempfile.mkstemp(".partial", "pearwood-", folder)
    except OSError as error:
        cause = system_cause(str(error.strerror))
        raise PearwoodError(
            msg("cannot write in {folder}: {cause}", folder=str(folder), cause=cause)
        ) from error
    os.close(handle)
    try:
        _copy(source, Path(name))
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


def _copy(source: Path, copy: Path) -> None:
    try:
        address = f"{source.absolute().as_uri()}?mode=ro"
        with closing(sqlite3.connect(address, timeout=_LOCK_WAIT_SECONDS, uri=True)) as original:
            _columns(original)  # VACUUM would blame the copy for a file that cannot be read at all
            # Unlike a copy of the pages, this leaves out what has been deleted. A path need not be UTF-8.
            original.execute("VACUUM INTO CAST(? AS TEXT)", [os.fsencode(copy)])
        with closing(sqlite3.connect(copy)) as copied:
            (verdict,) = copied.execute("PRAGMA integrity_check(1)").fetchone()
            is_ours = _version(copied) > 0 and {"games", "tokens"} <= _columns(copied).keys()
    except sqlite3.Error as error:
        raise _cannot_copy(source, message_of(error)) from error
    if verdict != "ok":
        raise _cannot_copy(source, msg("it is damaged ({detail})", detail=verdict.splitlines()[-1]))
    if not is_ours:
        raise _cannot_copy(source, msg("it is not a Pearwood server's database"))


def _upgrade(copy: Path, source: Path) -> None:
    """As the server would at its start, so that one which it could not open replaces nothing."""
    with closing(_connect(copy)) as copied:
        if _version(copied) > len(MIGRATIONS):
            raise _cannot_copy(source, msg("it was saved by a newer Pearwood; upgrade first"))
        try:
            migrate(copied)
        except sqlite3.Error as error:
            raise _cannot_copy(source, message_of(error)) from error
        with closing(_connect(":memory:")) as fresh:
            migrate(fresh)
            if not _columns(fresh).items() <= _columns(copied).items():
                raise _cannot_copy(source, msg("it is not a Pearwood server's database"))


def _connect(file: Path | str) -> sqlite3.Connection:
    """As migrations need it."""
    connection = sqlite3.connect(file, isolation_level=None)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def _cannot_copy(source: Path, cause: Message) -> PearwoodError:
    return PearwoodError(msg("cannot copy {file}: {cause}", file=str(source), cause=cause))


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _columns(database: sqlite3.Connection) -> dict[str, frozenset[str]]:
    tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    query = "SELECT name FROM pragma_table_info(?)"
    return {table: frozenset(name for (name,) in database.execute(query, [table])) for (table,) in tables}


def _give_to_owner(folder: Path, *files: Path) -> None:
    """What root restores must open for the user that the server runs as."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = folder.stat()
        for file in files:
            os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _set_aside(database: Path) -> Path | None:
    """Renames its files without opening them, since they may be damaged. The log holds the latest moves."""
    present = [part for part in _PARTS if os.path.lexists(f"{database}{part}")]
    stem = f"{database.stem}-replaced-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (database.with_stem(f"{stem}-{number}" if number > 1 else stem) for number in count(1))
    free = next(name for name in names if not any(os.path.lexists(f"{name}{part}") for part in _PARTS))
    for part in present:
        os.rename(f"{database}{part}", f"{free}{part}")
    return free if present else None


def _put_in_place(copy: Path, target: Path) -> None:
    with copy.open("rb+") as file:
        os.fsync(file.fileno())
    copy.replace(target)
    with suppress(OSError):  # Windows, and some file systems, cannot sync a folder
        handle = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
