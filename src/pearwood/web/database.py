"""SQLite for an event loop: reads at once, writes on a thread and durable when they return."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from pearwood.errors import PearwoodError
from pearwood.web.refusal import Refusal
from pearwood.web.schema import migrate

Write: TypeAlias = Callable[[sqlite3.Connection], object]
LOCK_WAIT_SECONDS = 2

log = logging.getLogger(__name__)


class Database:
    def __init__(self, path: Path) -> None:
        try:
            self._writer = _connect(path)
            self._writer.execute("PRAGMA journal_mode = WAL")  # so that a read never waits for a write
            self._writer.execute("PRAGMA synchronous = FULL")
            self._writer.execute("PRAGMA foreign_keys = ON")
            migrate(self._writer)
            self._reader = _connect(path)
        except sqlite3.Error as error:
            raise PearwoodError(f"cannot open {path}: {error}") from error
        self.failing = False  # whether the last commit failed
        self._thread = ThreadPoolExecutor(1, "pearwood-database")
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None

    def read(self, query: str, values: Sequence[object] | Mapping[str, object] = ()) -> list[sqlite3.Row]:
        """For queries that an index answers: they run on the event loop."""
        try:
            return self._reader.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise Refusal(503, f"the server cannot read its games ({error})") from error

    async def write(self, write: Write) -> None:
        """Runs `write` atomically and returns once it is on disk. If this raises, nothing was written."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        await done

    async def close(self) -> None:
        if self._flusher:
            await self._flusher
        self._thread.shutdown()
        self._reader.close()
        self._writer.close()

    async def _flush(self) -> None:
        # Writes that arrive during a commit share the next one, so a slow disk does not cap the move rate.
        while self._waiting:
            batch, self._waiting = self._waiting, []
            writes = [write for write, _ in batch]
            errors = await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, writes)
            for (_, done), error in zip(batch, errors, strict=True):
                if done.cancelled():
                    continue
                if error:
                    done.set_exception(error)
                else:
                    done.set_result(None)

    def _commit(self, writes: list[Write]) -> list[Exception | None]:
        try:
            self._writer.execute("BEGIN IMMEDIATE")
            errors = [self._attempt(write) for write in writes]
            self._writer.execute("COMMIT")
        except sqlite3.Error as error:
            if not self.failing:
                log.error("cannot write to the database: %s", error)
            self.failing = True
            with suppress(sqlite3.Error):
                self._writer.rollback()
            return [Refusal(503, f"the server could not save that ({error}); try again") for _ in writes]
        self.failing = False
        return errors

    def _attempt(self, write: Write) -> Exception | None:
        """One write's own failure is its alone; the disk's or the lock's is the whole batch's."""
        self._writer.execute("SAVEPOINT attempt")
        try:
            write(self._writer)
        except sqlite3.OperationalError:
            raise
        except Exception as error:
            self._writer.execute("ROLLBACK TO attempt")
            return error
        return None


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
    )
    connection.row_factory = sqlite3.Row
    return connection
