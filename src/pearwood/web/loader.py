"""Work that grows with a game's length, kept off the event loop: reading it back, and writing its record."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from pearwood.errors import printable
from pearwood.web.match import Match
from pearwood.web.refusal import DamagedGame, Refusal, no_such_game
from pearwood.web.rows import UNREADABLE
from pearwood.web.store import Store

LONG_PLIES = 1000
LONG_ANNOTATION_BYTES = 100_000
_T = TypeVar("_T")

log = logging.getLogger(__name__)


class Loader:
    def __init__(self, store: Store) -> None:
        self._store = store
        # Long games queue apart, and more threads for them would only crowd the event loop out.
        self._short = ThreadPoolExecutor(2, "pearwood-short")
        self._long = ThreadPoolExecutor(1, "pearwood-long")
        self._damaged: set[str] = set()  # tried and logged once in each run of the server

    async def load(self, game: str) -> Match:
        row = self._store.row(game)
        if row is None:
            raise no_such_game()
        match = None
        if game not in self._damaged:
            try:
                match = await self._run(row["plies"] > LONG_PLIES, lambda: self._store.load(game))
            except UNREADABLE as error:
                log.error("the game %s is damaged: %s", game, printable(str(error)[:200]))
                self._damaged.add(game)
        if bool(row["damaged"]) != (match is None):
            with suppress(Refusal):
                await self._store.mark_damaged(game, match is None)
        if match is None:
            raise DamagedGame
        return match

    async def record(self, match: Match) -> bytes:
        long = len(match.game) > LONG_PLIES or match.annotations.size > LONG_ANNOTATION_BYTES
        return await self._run(long, lambda: match.annotated_game().record().encode())

    def close(self) -> None:
        for pool in (self._short, self._long):
            pool.shutdown(cancel_futures=True)

    async def _run(self, long: bool, job: Callable[[], _T]) -> _T:
        pool = self._long if long else self._short
        return await asyncio.get_running_loop().run_in_executor(pool, job)
