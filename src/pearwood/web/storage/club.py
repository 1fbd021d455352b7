"""The service's ClubStorage as SQL. Each kind of row has a table in schema.py, a column a field."""

import asyncio
import sqlite3
from collections.abc import Sequence
from functools import partial
from typing import Any

from pearwood.service.club import rows
from pearwood.service.club.rows import ClubChange, Row, StaleClubError
from pearwood.service.data import Seat
from pearwood.service.stored import DeleteSeat, SaveSeat
from pearwood.service.tokens import reserved_seat
from pearwood.values import PLAYERS
from pearwood.web.storage.database import Database
from pearwood.web.storage.sqlite import apply_changes

_TABLES: dict[type[Row], str] = {
    rows.ClubSettings: "club_settings",
    rows.Member: "members",
    rows.Credential: "credentials",
    rows.Challenge: "challenges",
    rows.ClubGame: "club_games",
    rows.RatedGame: "rated_games",
    rows.Tournament: "tournaments",
    rows.Entrant: "entrants",
}
_REVISION = "SELECT revision FROM club_revision"


class SqliteClubStorage:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def revision(self) -> int:
        return int(self._database.read(_REVISION)[0][0])

    async def load(self) -> tuple[int, list[Row]]:
        return await asyncio.to_thread(self._load)

    async def save(
        self, revision: int, saved: Sequence[Row], deleted: Sequence[Row], also: Sequence[ClubChange]
    ) -> None:
        await self._database.write(partial(_save, revision=revision, saved=saved, deleted=deleted, also=also))

    async def progress(self, member: str) -> str | None:
        found = self._database.read("SELECT progress FROM progress WHERE member = ?", [member])
        return found[0][0] if found else None

    async def count_games(self, browser: bytes) -> int:
        query = "SELECT count(DISTINCT game) FROM tokens WHERE browser = ?"
        return int(self._database.read(query, [browser])[0][0])

    def _load(self) -> tuple[int, list[Row]]:
        queries = [
            f"SELECT {', '.join(kind._fields)} FROM {table} ORDER BY rowid" for kind, table in _TABLES.items()
        ]
        revision, *tables = self._database.read_snapshot([], _REVISION, *queries)
        found = [_row(kind, values) for kind, table in zip(_TABLES, tables, strict=True) for values in table]
        return revision[0][0], found


def _row(kind: type[Row], values: Sequence[Any]) -> Row:
    types = kind.__annotations__.values()
    return kind._make(
        bool(value) if type is bool else value for type, value in zip(types, values, strict=True)
    )


def _save(
    connection: sqlite3.Connection,
    revision: int,
    saved: Sequence[Row],
    deleted: Sequence[Row],
    also: Sequence[ClubChange],
) -> None:
    execute = connection.execute
    if not execute(
        "UPDATE club_revision SET revision = revision + 1 WHERE revision = ?", [revision]
    ).rowcount:
        raise StaleClubError
    for row in deleted:
        key = row._fields[: rows.key_length(type(row))]
        execute(f"DELETE FROM {_TABLES[type(row)]} WHERE {' = ? AND '.join(key)} = ?", row[: len(key)])
    for row in saved:  # an update keeps its place in the order, which REPLACE would not
        columns, marks = ", ".join(row._fields), ", ".join("?" * len(row))
        execute(
            f"INSERT INTO {_TABLES[type(row)]} ({columns}) VALUES ({marks})"
            f" ON CONFLICT ({', '.join(row._fields[: rows.key_length(type(row))])})"
            f" DO UPDATE SET ({columns}) = ({marks})",
            [*row, *row],
        )
    for change in also:
        _apply(connection, change)


def _apply(connection: sqlite3.Connection, change: ClubChange) -> None:
    execute = connection.execute
    match change:
        case rows.SaveProgress():
            execute("INSERT OR REPLACE INTO progress VALUES (?, ?)", change)
        case rows.AdoptSeats(browser, owner):
            own = _seats_of(connection, owner)
            played = {game for game, _ in own}
            for game, seat in _seats_of(connection, browser):
                if game not in played:
                    _reserve(connection, game, seat, owner)
                elif (game, seat) not in own:
                    continue  # the guest was this member's opponent
                execute(
                    "UPDATE tokens SET browser = NULL WHERE game = ? AND seat = ? AND +browser = ?",
                    [game, seat, browser],
                )
        case rows.RekeySeats(old, new):
            for game, seat in _seats_of(connection, old):
                execute("DELETE FROM tokens WHERE game = ? AND seat = ?", [game, seat])
                execute("DELETE FROM handovers WHERE game = ? AND seat = ?", [game, seat])
                _reserve(connection, game, seat, new)
        case rows.RenameSeats(member, name):
            for player in PLAYERS:
                for (game,) in execute(f"SELECT id FROM club_games WHERE {player} = ?", [member]).fetchall():
                    _rename(connection, game, player, name)
        case rows.DropSeats(owner):
            for game, seat in _seats_of(connection, owner):
                if seat in PLAYERS:
                    _rename(connection, game, seat, "")
                apply_changes(connection, (DeleteSeat(game, seat),))
        case _:
            apply_changes(connection, (change,))


def _seats_of(connection: sqlite3.Connection, browser: bytes) -> set[tuple[Any, ...]]:
    return set(map(tuple, connection.execute("SELECT game, seat FROM tokens WHERE browser = ?", [browser])))


def _reserve(connection: sqlite3.Connection, game: str, seat: Seat, owner: bytes) -> None:
    apply_changes(connection, (SaveSeat(reserved_seat(game, seat, owner)),))


def _rename(connection: sqlite3.Connection, game: str, player: str, name: str) -> None:
    """`player` is light or dark."""
    values = {"game": game, "name": name, "tag": f"$.{player.title()}"}
    column = f"{player}_name"
    update = (
        f"UPDATE games SET {column} = :name, version = version + 1 WHERE id = :game AND {column} != :name"
    )
    if connection.execute(update, values).rowcount:
        tags = "json_set(tags, :tag, :name)" if name else "json_remove(tags, :tag)"
        connection.execute(
            f"UPDATE annotations SET tags = {tags} WHERE game = :game AND json_valid(tags)", values
        )
