"""Codes that give a seat to another device. Each works once, so an old link or photo is worth nothing."""

import sqlite3
import time

from pearwood.web.database import Database
from pearwood.web.refusal import Refusal
from pearwood.web.tokens import Grant, Seat, digest, new_secret

CODE_SECONDS = 600


class Handovers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def issue(self, game: str, seat: Seat) -> str:
        """A new code, which ends the seat's last one."""
        code = new_secret()

        def write(connection: sqlite3.Connection) -> None:
            connection.execute(
                "DELETE FROM handovers WHERE game = ? AND seat = ? AND used_by IS NULL", [game, seat]
            )
            connection.execute(
                "INSERT INTO handovers SELECT game, ?, seat, ?, NULL FROM tokens"
                " WHERE game = ? AND seat = ? LIMIT 1",  # unless the seat has just been given up
                [digest(code), time.time() + CODE_SECONDS, game, seat],
            )

        await self._database.write(write)
        return code

    def seat_for(self, game: str, code: str, key: str | None) -> Seat:
        """The browser that used a code may send it again, since its answer may have been lost."""
        rows = self._database.read(
            "SELECT seat FROM handovers WHERE game = ? AND digest = ?"
            " AND (used_by IS NULL AND expires > ? OR used_by = ?)",
            [game, digest(code), time.time(), key and digest(key)],
        )
        if not rows:
            raise _used()
        seat: Seat = rows[0]["seat"]
        return seat


def use_up(connection: sqlite3.Connection, code: str, grant: Grant) -> None:
    """To be stored together with the grant. Of two devices that race for a code, the second is refused."""
    query = "UPDATE handovers SET used_by = :by WHERE game = :game AND digest = :code"
    values = {"by": grant.browser or digest(grant.token), "game": grant.game, "code": digest(code)}
    if not connection.execute(f"{query} AND coalesce(used_by, :by) = :by", values).rowcount:
        raise _used()


def _used() -> Refusal:
    return Refusal(403, "this link has been used or is too old; make a new one on your other device")
