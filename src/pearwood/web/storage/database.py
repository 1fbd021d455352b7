"""SQLite for an event loop: reads at once, writes on a thread and durable when they return."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

from pearwood.errors import PearwoodError, message_of
from pearwood.messages import msg
from pearwood.service.errors import ServiceError
from pearwood.web.storage.database_file import DatabaseFile, FileLostError
from pearwood.web.storage.schema import migrate

Write: TypeAlias = Callable[[sqlite3.Connection], object]
LOCK_WAIT_SECONDS = 2

log = logging.getLogger(__name__)


class _Waiting(NamedTuple):
    write: Write
    one_statement: bool
    done: asyncio.Future[None]


class Database:
    def __init__(self, path: Path) -> None:
        try:
            self._writer = _connect(path)
            self._writer.execute("PRAGMA journal_mode = WAL")  # so that a read never waits for a write
            self._writer.execute("PRAGMA synchronous = FULL")
            self._writer.execute("PRAGMA fullfsync = ON")  # on macOS a plain sync stops at the drive's cache
            migrate(self._writer)
            self._writer.execute("PRAGMA foreign_keys = ON")
            self._file = DatabaseFile(path, self._writer)
            self._reader = _connect(path)
            self._thread_reader = _connect(path)
        except sqlite3.Error as error:
            raise PearwoodError(
                msg("cannot open {file}: {cause}", file=str(path), cause=message_of(error))
            ) from error
        self.damage: str | None = None  # what SQLite has found wrong with the file, which does not heal
        self._path = path
        self._failing = False  # whether the last commit failed
        self._closing = False
        self._thread_reading = threading.Lock()
        self._thread = ThreadPoolExecutor(1, "pearwood-database")
        self._waiting: list[_Waiting] = []
        self._flusher: asyncio.Task[None] | None = None

    def read(self, query: str, values: Sequence[object] | Mapping[str, object] = ()) -> list[sqlite3.Row]:
        """For queries that an index answers: they run on the event loop."""
        try:
            return self._reader.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise self._unreadable(error) from error

    def read_snapshot(self, values: Sequence[object], *queries: str) -> list[list[sqlite3.Row]]:
        """For a thread: the rows of each query, all as of one moment."""
        try:
            with self._thread_reading, self._thread_reader as reader:
                reader.execute("BEGIN")
                return [reader.execute(query, values).fetchall() for query in queries]
        except sqlite3.Error as error:
            raise self._unreadable(error) from error

    async def write(self, write: Write, one_statement: bool = False) -> None:
        """Runs `write` atomically and returns once it is on disk. If this raises, nothing was written."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(write, one_statement, done))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        await done

    async def look_for_damage(self) -> None:
        """Reads every page from the disk, on a thread."""
        await asyncio.to_thread(self._check_pages)

    async def close(self) -> None:
        self._closing = True
        if self._flusher:
            await self._flusher
        self._thread.shutdown()
        self._reader.close()
        self._thread_reader.close()
        self._writer.close()

    def _check_pages(self) -> None:
        try:
            address = f"{self._path.absolute().as_uri()}?mode=ro"  # so that a deleted file is not made anew
            with closing(sqlite3.connect(address, timeout=LOCK_WAIT_SECONDS, uri=True)) as connection:
                connection.set_progress_handler(lambda: self._closing, 100_000)
                (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        except sqlite3.Error as error:
            self._note_if_damage(error)
        else:
            if verdict != "ok":
                self._note_damage(verdict.splitlines()[-1])

    def _unreadable(self, error: sqlite3.Error) -> ServiceError:
        self._note_if_damage(error)
        return ServiceError(503, msg("the server cannot read its games ({detail})", detail=str(error)))

    def _note_if_damage(self, error: sqlite3.Error) -> None:
        if _is_damage(error):
            self._note_damage(str(error))

    def _note_damage(self, cause: str) -> None:
        if self.damage is None:
            log.error("%s is damaged (%s); restore a backup", self._path, cause)
            self.damage = cause

    async def _flush(self) -> None:
        # Writes that arrive during a commit share the next one, so a slow disk does not cap the move rate.
        while self._waiting:
            batch, self._waiting = self._waiting, []
            errors = await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, batch)
            for (_, _, done), error in zip(batch, errors, strict=True):
                if done.cancelled():
                    continue
                if error:
                    done.set_exception(error)
                else:
                    done.set_result(None)

    def _commit(self, writes: list[_Waiting]) -> list[Exception | None]:
        try:
            self._writer.execute("BEGIN IMMEDIATE")
            self._file.check_before_commit()
            errors = [self._attempt(write, one_statement) for write, one_statement, _ in writes]
            self._writer.execute("COMMIT")
            self._file.check_after_commit()
        except sqlite3.Error as error:
            if not self._failing:
                log.error("cannot write to the database: %s", error)
            self._failing = True
            self._note_if_damage(error)
            with suppress(sqlite3.Error):
                self._writer.rollback()
            if isinstance(error, FileLostError):
                self._file.rescue()
            lasting = isinstance(error, FileLostError) or _is_damage(error)
            cause = msg("the server could not save that ({detail}); try again", detail=str(error))
            if lasting:
                cause = msg(
                    "the server could not save that ({detail}); whoever runs it must see to that",
                    detail=str(error),
                )
            return [ServiceError(503, cause) for _ in writes]
        self._failing = False
        return errors

    def _attempt(self, write: Write, one_statement: bool) -> Exception | None:
        """One write's own failure is its alone; the disk's or the lock's is the whole batch's."""
        failure = None
        if not one_statement:  # which is atomic by itself
            self._writer.execute("SAVEPOINT attempt")
        try:
            write(self._writer)
        except Exception as error:
            if isinstance(error, sqlite3.OperationalError) or _is_damage(error):
                raise
            failure = error
        if not one_statement:
            if failure:
                self._writer.execute("ROLLBACK TO attempt")
            self._writer.execute("RELEASE attempt")  # or the later writes would be journalled for it
        return failure


def _is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or code == sqlite3.SQLITE_IOERR_READ


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
    )
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda text: text.decode(errors="replace")  # one bad row must not fail a list
    return connection
