"""A browser's games out to a backup, and back in.

Games are read from storage and not through their rooms: to open a room sets the computer thinking.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from pearwood.errors import PearwoodError, message_of
from pearwood.messages import msg
from pearwood.service import saving
from pearwood.service.backup_format import BackedUpGame, origin_of, read_entries, read_entry, write_entry
from pearwood.service.data import BackupEntry, BackupPage, Omission, RestoredGame, RestoreReport, Seat
from pearwood.service.errors import ServiceError
from pearwood.service.hosted_game import HostedGame, new_id
from pearwood.service.interfaces import ALL_GAMES
from pearwood.service.merging import Copy, Merge, plan_merge, restored_id
from pearwood.service.quota import current_quota
from pearwood.service.rooms import Rooms
from pearwood.service.searches import run_import
from pearwood.service.stored import SaveSeat, StoredGame
from pearwood.service.tokens import digest, issue_token

PAGE_GAMES = 50
PAGE_CHARACTERS = 200_000  # of records; the game that passes this ends the page
_T = TypeVar("_T")


class BackupService:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._storage = rooms.storage
        self._restoring: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()  # by key

    async def page(self, key: str | None, after: str = "") -> BackupPage:
        """The games after a cursor. They go by id, since a move would shift the pages of any other order."""
        seats = await self._seats_of(key) if key else {}
        ids = sorted(id for id in seats if id > after)
        page: BackupPage = {"games": [], "left_out": [], "remaining": len(ids), "next": None}
        size = 0
        for id in ids[:PAGE_GAMES]:
            if stored := await self._storage.load(id):
                entry = await self._compute(partial(_entry_of, stored, seats[id]))
                if isinstance(entry, str):
                    page["left_out"].append(entry)
                else:
                    page["games"].append(entry)
                    size += len(entry["record"])
            page["remaining"] -= 1
            page["next"] = id if page["remaining"] else None
            if size > PAGE_CHARACTERS:
                break
        return page

    async def restore(self, file: bytes, key: str | None) -> RestoreReport:
        """Merges a file's games one by one. If a quota or the storage stops it, those before are kept."""
        if not key:
            raise ServiceError(
                428, msg("Pearwood needs a cookie to keep your games; allow cookies and try again")
            )
        async with self._restoring.setdefault(key, asyncio.Lock()):
            entries = await self._compute(partial(read_entries, file))
            own: defaultdict[str, list[str]] = defaultdict(list)
            for id in await self._seats_of(key):
                own[origin_of(id)].append(id)
            report: RestoreReport = {"games": [], "stopped": None}
            try:
                for entry in entries:
                    report["games"].append(await self._restore_game(entry, key, own))
            except ServiceError as error:
                report["stopped"] = message_of(error).data()
            return report

    async def _restore_game(self, entry: object, key: str, own: defaultdict[str, list[str]]) -> RestoredGame:
        """`own` has the browser's games by their origin, and gains the one that is added."""
        try:
            saved = await self._compute(partial(read_entry, entry))
        except PearwoodError as error:
            return {"status": "unreadable", "problem": message_of(error).data()}
        saved.game.id = restored_id(key, saved)
        ids = own[saved.entry["id"]]
        copies = [stored for id in ids if (stored := await self._storage.load(id))]
        merge = await self._compute(partial(_plan, saved, copies))
        if merge.behind:
            await self._fast_forward(merge.behind, saved)
        elif merge.status == "added":
            if await self._storage.header(saved.game.id):
                if saved.game.id not in ids and await self._is_held(saved.game.id, key):
                    ids.append(saved.game.id)  # another service on this storage has just added it
                    return {"status": "present"}
                saved.game.id = new_id() + saved.entry["id"]  # a damaged copy has that id
            await self._add(saved, key)
            ids.append(saved.game.id)
        return {"status": merge.status}

    async def _add(self, saved: BackedUpGame, key: str) -> None:
        game = saved.game
        current_quota().take_games(1)
        _, seat = issue_token(key, game.id, game.first_seat)
        await self._storage.save(saving.save_game(game, float(saved.entry["updated"])), SaveSeat(seat))

    async def _fast_forward(self, behind: HostedGame, saved: BackedUpGame) -> None:
        """The storage refuses this if a move has come in between."""
        current_quota().take_games(1)  # it can store as much as a new game does
        game = behind.successor()
        game.fast_forward(saved.game)
        await self._storage.save(saving.save_game(game, float(saved.entry["updated"]), before=behind))
        await self._rooms.refresh(game.id)

    async def _seats_of(self, key: str) -> dict[str, Seat]:
        return {held.game: held.seat for _, held in await self._storage.games_of(digest(key), 0, ALL_GAMES)}

    async def _is_held(self, id: str, key: str) -> bool:
        return any(held.browser == digest(key) for held in await self._storage.seats(id))

    async def _compute(self, work: Callable[[], _T]) -> _T:
        return await run_import(self._rooms.runner, self._rooms.time, work)


def _entry_of(stored: StoredGame, seat: Seat) -> BackupEntry | Omission:
    try:
        game = saving.restore(stored)
        if not game.joined:
            return "unjoined"
        if game.called_off:
            return "called_off"
        return write_entry(game, game.side if seat == "both" else seat, stored.header["updated"])
    except saving.UNREADABLE:
        return "damaged"


def _plan(saved: BackedUpGame, stored_copies: list[StoredGame]) -> Merge:
    """A damaged copy counts as none, so the backup brings the game back."""
    copies = []
    for stored in stored_copies:
        with suppress(*saving.UNREADABLE):
            copies.append(Copy(saving.restore(stored), stored.header["updated"]))
    return plan_merge(saved, copies)
