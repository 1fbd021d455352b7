"""Every change to the club passes through here: one at a time, stored, and only then shown.

A game's room is locked before the club is, so no transaction here may wait for a room.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from pearwood.messages import msg
from pearwood.service.club.rows import ClubChange, ClubStorage, Row, StaleClubError
from pearwood.service.club.state import ClubState
from pearwood.service.errors import ServiceError


@dataclass
class Edit:
    """What a transaction will store. The state shows none of it until then."""

    saved: list[Row] = field(default_factory=list)
    deleted: list[Row] = field(default_factory=list)
    also: list[ClubChange] = field(default_factory=list)


class ClubStore:
    def __init__(self, storage: ClubStorage) -> None:
        self.storage = storage
        self.state = ClubState(revision=-1)  # until the first `refresh`
        # Each is told the rows that have changed, or None if any may have.
        self.listeners: list[Callable[[Sequence[Row] | None], None]] = []
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Edit]:
        async with self._lock:
            await self._reload_if_stale()
            state, edit = self.state, Edit()
            yield edit
            if not (edit.saved or edit.deleted or edit.also):
                return
            try:
                await self.storage.save(state.revision, edit.saved, edit.deleted, edit.also)
            except StaleClubError:
                raise ServiceError(503, msg("the club has just changed; try again")) from None
            state.revision += 1
            state.apply(edit.saved, edit.deleted)
            self._tell([*edit.saved, *edit.deleted])

    async def refresh(self) -> None:
        """Takes up what the command line has changed, or a command that was cancelled as it was stored."""
        async with self._lock:
            await self._reload_if_stale()

    async def _reload_if_stale(self) -> None:
        if await self.storage.revision() != self.state.revision:
            self.state = ClubState(*await self.storage.load())
            self._tell(None)

    def _tell(self, changed: Sequence[Row] | None) -> None:
        for listener in self.listeners:
            listener(changed)
