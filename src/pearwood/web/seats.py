"""The stored seats: which tokens and browsers hold them.

A rematch gives seats to browsers that are away, and their tokens cannot be derived without their keys.
Such a seat is reserved under a digest that no token has, and is claimed when its browser next asks for it.
"""

import sqlite3
from collections.abc import Sequence

from pearwood.web.database import Database
from pearwood.web.tokens import Grant, Seat, digest


class Seats:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_token(self, game: str, token: str) -> Seat | None:
        query = "SELECT seat FROM tokens WHERE digest = ? AND game = ?"
        return next((row["seat"] for row in self._database.read(query, [digest(token), game])), None)

    def of_browser(self, game: str, key: str) -> Seat | None:
        query = "SELECT max(seat) FROM tokens WHERE game = ? AND +browser = ?"  # + picks the game's index
        seat: Seat | None = self._database.read(query, [game, digest(key)])[0][0]
        return seat

    def is_held(self, game: str, seat: Seat) -> bool:
        return bool(self._database.read("SELECT 1 FROM tokens WHERE game = ? AND seat = ?", [game, seat]))

    async def claim(self, grants: Sequence[Grant]) -> None:
        """Makes the tokens of reserved seats work. A seat that has been given up meanwhile stays so."""
        statement = "UPDATE OR REPLACE tokens SET digest = ? WHERE game = ? AND seat = ? AND +browser = ?"
        rows = [(digest(grant.token), grant.game, grant.seat, grant.browser) for grant in grants]
        if rows:
            await self._database.write(lambda connection: connection.executemany(statement, rows))


def give(connection: sqlite3.Connection, grant: Grant) -> None:
    row = [digest(grant.token), grant.game, grant.seat, grant.browser]
    if grant.browser:  # in place of its reservation
        connection.execute("DELETE FROM tokens WHERE game = ? AND seat = ? AND +browser = ?", row[1:])
    connection.execute("INSERT OR IGNORE INTO tokens VALUES (?, ?, ?, ?)", row)


def reserve_swapped(connection: sqlite3.Connection, game: str, rematch: str) -> None:
    """Reserves the other colour in `rematch` for everyone who holds a seat in `game`."""
    connection.execute(
        "INSERT INTO tokens SELECT randomblob(16), ?, CASE seat WHEN 'light' THEN 'dark' ELSE 'light' END,"
        " browser FROM tokens WHERE game = ? GROUP BY seat, browser",
        [rematch, game],
    )


def give_up(connection: sqlite3.Connection, game: str, seat: Seat) -> None:
    """The game goes with its last seat, so a friend keeps their copy."""
    connection.execute("DELETE FROM tokens WHERE game = ? AND seat = ?", [game, seat])
    connection.execute("DELETE FROM handovers WHERE game = ? AND seat = ?", [game, seat])
    connection.execute(
        "DELETE FROM games WHERE id = :game AND NOT EXISTS (SELECT 1 FROM tokens WHERE game = :game)",
        {"game": game},
    )
