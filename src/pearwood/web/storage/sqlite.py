"""The service's Storage as SQL. The tables are in schema.py."""

import asyncio
import sqlite3
from contextlib import suppress
from functools import partial
from operator import itemgetter
from typing import assert_never, cast

from pearwood.service import stored
from pearwood.service.errors import StaleGameError
from pearwood.service.saving import UNREADABLE, read_clock
from pearwood.service.stored import Change, GameHeader, Handover, StoredGame, StoredSeat
from pearwood.web.storage.database import Database

_COLUMNS = list(GameHeader.__annotations__)
_INSERT_GAME = f"INSERT INTO games ({', '.join(_COLUMNS)}) VALUES (:{', :'.join(_COLUMNS)})"
_CHANGING = [name for name in _COLUMNS if name not in ("id", "rules", "start", "opponent", "side", "created")]
_UPDATE_GAME = f"UPDATE games SET {' = ?, '.join(_CHANGING)} = ? WHERE id = ? AND version = ? - 1"
_update_values = itemgetter(*_CHANGING, "id", "version")
_DELETE_TOKEN = "DELETE FROM tokens WHERE game = ? AND seat = ? AND +browser = ?"  # + picks the game's index

# _WAITING is `game_list.is_waiting_for`, so that a browser's games need not all be read to list a page.
_UNFINISHED = "result = '*' AND NOT called_off AND NOT damaged"
_FRIENDS = "opponent = 'friend' AND joined AND NOT damaged"
_WAITING = f"{_FRIENDS} AND ({_UNFINISHED} AND turn = seat OR coalesce(offer NOT LIKE '% ' || seat, 0))"


class SqliteStorage:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def damaged(self) -> bool:
        return self._database.damage is not None

    async def save(self, *changes: Change) -> None:
        await self._database.write(partial(apply_changes, changes=changes), _is_one_statement(changes))

    async def header(self, game: str) -> GameHeader | None:
        return next(map(_header, self._database.read("SELECT * FROM games WHERE id = ?", [game])), None)

    async def load(self, game: str) -> StoredGame | None:
        headers, chunks, annotations = await asyncio.to_thread(
            self._database.read_snapshot,
            [game],
            "SELECT * FROM games WHERE id = ?",
            "SELECT moves FROM move_chunks WHERE game = ? ORDER BY number",
            "SELECT tags, comments, marks, side_lines FROM annotations WHERE game = ?",
        )
        if not headers:
            return None
        texts = tuple(annotations[0]) if annotations else None
        return StoredGame(_header(headers[0]), [chunk["moves"] for chunk in chunks], texts)

    async def seats(self, game: str) -> list[StoredSeat]:
        query = "SELECT digest, game, seat, browser FROM tokens WHERE game = ?"
        return [StoredSeat(*row) for row in self._database.read(query, [game])]

    async def handover(self, game: str, digest: bytes) -> Handover | None:
        query = "SELECT game, digest, seat, expires, used_by FROM handovers WHERE game = ? AND digest = ?"
        return next((Handover(*row) for row in self._database.read(query, [game, digest])), None)

    async def games_of(self, browser: bytes, skip: int, count: int) -> list[tuple[GameHeader, StoredSeat]]:
        rows = self._database.read(
            "SELECT games.*, seat, digest FROM"
            " (SELECT game, max(seat) AS seat, digest FROM tokens WHERE browser = ? GROUP BY game)"
            f" JOIN games ON id = game ORDER BY {_WAITING} DESC, {_UNFINISHED} DESC, updated DESC, id"
            " LIMIT ? OFFSET ?",
            [browser, count, skip],
        )
        return [(_header(row), StoredSeat(row["digest"], row["id"], row["seat"], browser)) for row in rows]

    async def tagged_games_of(self, browser: bytes, tag: str) -> list[tuple[GameHeader, str]]:
        rows = self._database.read(
            "SELECT games.*, tags FROM (SELECT DISTINCT game FROM tokens WHERE browser = ?)"
            " JOIN annotations USING (game) JOIN games ON id = game"
            " WHERE opponent LIKE 'level%' AND instr(tags, ?)",
            [browser, tag],
        )
        return [(_header(row), row["tags"]) for row in rows]

    async def contested_games_of(self, browser: bytes) -> list[str]:
        return self._ids(
            "SELECT id FROM tokens JOIN games ON id = game"
            f" WHERE browser = ? AND {_FRIENDS} AND {_UNFINISHED} AND plies > 1",
            browser,
        )

    async def out_of_time(self, uptime: float, limit: int) -> list[str]:
        return self._ids("SELECT id FROM games WHERE deadline <= ? AND NOT damaged LIMIT ?", uptime, limit)

    async def expired(self, now: float, limit: int) -> list[str]:
        return self._ids("SELECT id FROM games WHERE expires <= ? LIMIT ?", now, limit)

    def uptime(self) -> float:
        """The latest that is stored, by itself or in a running clock."""
        noted = self._database.read("SELECT CAST(seconds AS REAL) FROM uptime")
        readings = [0.0, *(row[0] for row in noted)]
        for row in self._database.read("SELECT clock FROM games WHERE deadline IS NOT NULL"):
            with suppress(*UNREADABLE):
                if clock := read_clock(row["clock"]):
                    readings.append(clock.since)
        return float(max(readings))

    def _ids(self, query: str, *values: object) -> list[str]:
        return [row["id"] for row in self._database.read(query, values)]


def apply_changes(connection: sqlite3.Connection, changes: tuple[Change, ...]) -> None:
    execute = connection.execute
    for change in changes:
        match change:
            case stored.SaveGame():
                _save_game(connection, change)
            case stored.MarkDamaged(game, damaged):
                execute("UPDATE games SET damaged = ? WHERE id = ?", [damaged, game])
            case stored.DeleteGame(game):
                execute("DELETE FROM games WHERE id = ?", [game])
            case stored.SaveSeat(held, replace_only):
                old = execute(_DELETE_TOKEN, [held.game, held.seat, held.browser])
                if old.rowcount or not replace_only:
                    execute("INSERT OR REPLACE INTO tokens VALUES (?, ?, ?, ?)", held)
            case stored.DeleteSeat(game, seat):
                execute("DELETE FROM tokens WHERE game = ? AND seat = ?", [game, seat])
                execute("DELETE FROM handovers WHERE game = ? AND seat = ?", [game, seat])
                if not execute("SELECT 1 FROM tokens WHERE game = ? LIMIT 1", [game]).fetchall():
                    apply_changes(connection, (stored.DeleteGame(game),))
            case Handover(game=game, seat=seat):
                execute("DELETE FROM handovers WHERE game = ? AND seat = ? AND used_by IS NULL", [game, seat])
                execute("INSERT INTO handovers VALUES (?, ?, ?, ?, ?)", change)
            case stored.SaveUptime(seconds):
                execute("UPDATE uptime SET seconds = ?", [seconds])
            case _:
                assert_never(change)


def _is_one_statement(changes: tuple[Change, ...]) -> bool:
    """Whether all that changes is a game's header, as with nearly every move."""
    if len(changes) != 1 or not isinstance(change := changes[0], stored.SaveGame):
        return False
    return not change.chunks and not change.annotations


def _save_game(connection: sqlite3.Connection, change: stored.SaveGame) -> None:
    game = change.header["id"]
    if change.new:
        connection.execute(_INSERT_GAME, change.header)
    elif not connection.execute(_UPDATE_GAME, _update_values(change.header)).rowcount:
        raise StaleGameError
    for number, moves in change.chunks.items():
        if moves is None:
            connection.execute("DELETE FROM move_chunks WHERE game = ? AND number = ?", [game, number])
        else:
            connection.execute("INSERT OR REPLACE INTO move_chunks VALUES (?, ?, ?)", [game, number, moves])
    if change.annotations:
        values = [game, *change.annotations]
        connection.execute("INSERT OR REPLACE INTO annotations VALUES (?, ?, ?, ?, ?)", values)


def _header(row: sqlite3.Row) -> GameHeader:
    """The columns of `games` are the header's fields, and come first in `row`."""
    return cast(GameHeader, dict(zip(row.keys()[: len(_COLUMNS)], row, strict=False)))
