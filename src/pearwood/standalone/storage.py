"""The service's Storage in one browser, which holds every seat and has no clocks, friends or invitations.

A game that cannot be written is kept in memory, so that play goes on, and is written when that works again.
"""

import asyncio
import json
import sys
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple, Protocol, cast

from pearwood.messages import msg
from pearwood.service import stored
from pearwood.service.data import Seat
from pearwood.service.errors import ServiceError, StaleGameError
from pearwood.service.hosted_game import new_id
from pearwood.service.stored import Change, GameHeader, Handover, StoredGame, StoredSeat
from pearwood.service.tokens import issue_token
from pearwood.values import PLAYERS

KEY = "this browser"  # no secret, since no one else can send it


class Database(Protocol):
    """IndexedDB, as standalone/web/database.js gives it. Each call is a transaction, and speaks JSON."""

    def headers(self, id: str | None, /) -> Awaitable[str]:
        """A list of that game's header, or of all."""

    def read(self, id: str, /) -> Awaitable[str]:
        """The game's header and its body, each null if it is missing."""

    def write(self, writes: str, /) -> Awaitable[bool]:
        """Makes all the `Write`s, or none and says so if a stored version is not the one expected."""


class Write(NamedTuple):
    id: str
    expected: int | None  # the stored version; None for a new game, and for a deletion
    game: StoredGame | None  # None deletes it
    whole: bool  # whether more than the header has changed

    def data(self) -> dict[str, object]:
        game = self.game
        body = game and self.whole and {"id": self.id, "chunks": game.chunks, "annotations": game.annotations}
        return {"id": self.id, "expected": self.expected, "header": game and game.header, "body": body}


class DeviceStorage:
    damaged = False

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = asyncio.Lock()
        self._games: dict[str, StoredGame] = {}  # as each was last loaded or saved
        self._unsaved: dict[str, int | None] = {}  # the version that the database has instead
        self._tags: dict[str, tuple[int, str]] = {}  # of other games, with the version that had them
        self._deleted: set[str] = set()
        self._damaged: set[str] = set()

    async def save(self, *changes: Change) -> None:
        async with self._lock:
            writes = [write for change in changes if (write := self._write_for(change))]
            try:
                if not await self._write(write for write in writes if self._concerns_database(write)):
                    raise StaleGameError
                failed = False
            except ServiceError as error:
                if error.status != 503 or not all(write.game for write in writes):
                    raise  # a game that seemed deleted would come back
                failed = True
            for id, expected, game, _ in writes:
                if game is None:
                    self._games.pop(id, None)
                    self._unsaved.pop(id, None)
                    self._deleted.add(id)
                else:
                    self._games[id] = game
                    if failed:
                        self._unsaved.setdefault(id, expected)
            if not failed:
                await self._catch_up()

    async def header(self, game: str) -> GameHeader | None:
        try:
            return (await self._headers(game)).get(game)
        except ServiceError:  # what this tab last knew will have to do
            if game in self._games:
                return self._games[game].header
            if game in self._deleted:
                return None
            raise

    async def load(self, game: str) -> StoredGame | None:
        async with self._lock:
            if game in self._unsaved:
                return self._games[game]
            header, body = json.loads(await _attempt(self._database.read(game)))
            if header is None:
                return None
            body = body or {}
            self._games[game] = StoredGame(
                self._checked(header), body.get("chunks", []), body.get("annotations")
            )
            return self._games[game]

    async def seats(self, game: str) -> list[StoredSeat]:
        header = await self.header(game)
        return [_seat(header)] if header else []

    async def games_of(self, browser: bytes, skip: int, count: int) -> list[tuple[GameHeader, StoredSeat]]:
        async with self._lock:
            await self._catch_up()  # the home page asks every few seconds
        try:
            headers = list((await self._headers(None)).values())
        except ServiceError:  # the page says so, and lists what there is
            headers = [game.header for game in self._games.values()]
        return [(header, _seat(header)) for header in sorted(headers, key=_list_order)[skip : skip + count]]

    async def tagged_games_of(self, browser: bytes, tag: str) -> list[tuple[GameHeader, str]]:
        found = []
        for header, _ in await self.games_of(browser, 0, sys.maxsize):
            if str(header["opponent"]).startswith("level") and tag in (tags := await self._tags_of(header)):
                found.append((header, tags))
        return found

    async def handover(self, game: str, digest: bytes) -> Handover | None:
        return None

    async def contested_games_of(self, browser: bytes) -> list[str]:
        return []

    async def out_of_time(self, uptime: float, limit: int) -> list[str]:
        return []

    async def expired(self, now: float, limit: int) -> list[str]:
        return []

    async def _tags_of(self, header: GameHeader) -> str:
        """Not by `load`, which would take up another tab's version behind an open game's back."""
        id, version = header["id"], header["version"]
        if (known := self._games.get(id)) and known.header["version"] == version and known.annotations:
            return str(known.annotations[0])
        if id not in self._tags or self._tags[id][0] != version:
            _, body = json.loads(await _attempt(self._database.read(id)))
            parts = (body or {}).get("annotations")
            self._tags[id] = version, str(parts[0]) if parts and isinstance(parts, list) else ""
        return self._tags[id][1]

    def _write_for(self, change: Change) -> Write | None:
        match change:
            case stored.SaveGame(header, new, chunks, annotations):
                id, expected = header["id"], None if new else header["version"] - 1
                before = StoredGame(header, [], None) if new else self._games.get(id)
                if before is None or not (new or before.header["version"] == expected):
                    raise StaleGameError
                texts = (dict(enumerate(before.chunks)) | chunks).values()
                game = StoredGame(header, [text for text in texts if text], annotations or before.annotations)
                return Write(id, expected, game, bool(chunks or annotations))
            case stored.DeleteGame(id) | stored.DeleteSeat(id):
                return Write(id, None, None, True)
            case stored.MarkDamaged(id, damaged):
                (self._damaged.add if damaged else self._damaged.discard)(id)
        return None  # a seat follows from its game's header

    def _concerns_database(self, write: Write) -> bool:
        """An unsaved game is left to `_catch_up`, unless it is to go and the database has some of it."""
        return write.id not in self._unsaved or (not write.game and self._unsaved[write.id] is not None)

    async def _catch_up(self) -> None:
        for id, expected in list(self._unsaved.items()):
            with suppress(ServiceError):
                if await self._write([Write(id, expected, self._games[id], True)]) or await self._fork(id):
                    del self._unsaved[id]

    async def _fork(self, id: str) -> bool:
        """Another tab has changed or deleted the game meanwhile, so this tab's becomes a game of its own."""
        own, copy = self._games[id], new_id()
        writes = [Write(copy, None, own._replace(header=own.header | {"id": copy}), True)]
        for header in json.loads(await _attempt(self._database.headers(id))):
            # A version that neither tab has had, so that both take it up.
            later = header | {"version": max(header["version"], own.header["version"]) + 1}
            writes.append(Write(id, header["version"], own._replace(header=later), False))
        if written := await self._write(writes):
            del self._games[id]
        return written

    async def _write(self, writes: Iterable[Write]) -> bool:
        data = [write.data() for write in writes]
        return not data or bool(await _attempt(self._database.write(json.dumps(data))))

    async def _headers(self, id: str | None) -> dict[str, GameHeader]:
        found = map(self._checked, json.loads(await _attempt(self._database.headers(id))))
        unsaved = (self._games[id].header for id in self._unsaved)
        return {header["id"]: header for header in (*found, *unsaved)}

    def _checked(self, header: dict[str, object]) -> GameHeader:
        """With every field, so that a lost one shows as damage to this game alone."""
        fields = dict.fromkeys(GameHeader.__annotations__) | header
        return cast(GameHeader, fields | {"damaged": header["id"] in self._damaged})


async def _attempt(call: Awaitable[Any]) -> Any:
    try:
        return await call
    except Exception as error:  # from JavaScript
        raise ServiceError(503, msg("this browser’s storage is not answering")) from error


def _seat(header: GameHeader) -> StoredSeat:
    side = header["side"]
    seat: Seat = side if header["opponent"] != "local" and side in PLAYERS else "both"
    return issue_token(KEY, header["id"], seat)[1]


def _list_order(header: GameHeader) -> tuple[bool, float, str]:
    updated = header["updated"] if isinstance(header["updated"], int | float) else 0
    return header["result"] != "*" or header["damaged"], -updated, header["id"]
