"""The stored games: finding, reading and changing them."""

import sqlite3
import time
from contextlib import suppress

from pearwood.web.database import Database, Write
from pearwood.web.handovers import Handovers
from pearwood.web.match import Match
from pearwood.web.refusal import no_such_game
from pearwood.web.rows import UNREADABLE, from_rows, read_clock
from pearwood.web.seats import Seats
from pearwood.web.tokens import digest

_UNFINISHED = "result = '*' AND NOT called_off AND NOT damaged"
_WAITING = f"""
    opponent = 'friend' AND joined AND NOT damaged
    AND ({_UNFINISHED} AND turn = seat OR coalesce(offer NOT LIKE '% ' || seat, 0))
"""


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.seats = Seats(database)
        self.handovers = Handovers(database)

    @property
    def damaged(self) -> bool:
        return self._database.damage is not None

    def row(self, game: str) -> sqlite3.Row | None:
        return next(iter(self._database.read("SELECT * FROM games WHERE id = ?", [game])), None)

    def load(self, game: str) -> Match:
        """Reads and replays a game, which is for a thread. A damaged one raises one of UNREADABLE."""
        rows, chunks, annotations = self._database.read_snapshot(
            [game],
            "SELECT * FROM games WHERE id = ?",
            "SELECT moves FROM move_chunks WHERE game = ? ORDER BY number",
            "SELECT tags, comments FROM annotations WHERE game = ?",
        )
        if not rows:
            raise no_such_game()
        return from_rows(rows[0], [chunk["moves"] for chunk in chunks], next(iter(annotations), None))

    def browser_games(self, key: str, skip: int, count: int) -> list[sqlite3.Row]:
        """Those that wait for this browser first, then the unfinished, then the latest."""
        return self._database.read(
            f"SELECT games.*, seat, digest, {_WAITING} AS waiting FROM"
            " (SELECT game, max(seat) AS seat, digest FROM tokens WHERE browser = ? GROUP BY game)"
            f" JOIN games ON id = game ORDER BY waiting DESC, {_UNFINISHED} DESC, updated DESC, id"
            " LIMIT ? OFFSET ?",
            [digest(key), count, skip],
        )

    def running_against_friends(self, key: str) -> list[str]:
        """A browser's games in which both have moved. Any opening line would pass through the others."""
        return self._ids(
            "SELECT id FROM tokens JOIN games ON id = game"
            f" WHERE browser = ? AND opponent = 'friend' AND joined AND {_UNFINISHED} AND plies > 1",
            digest(key),
        )

    def clocks_running(self) -> bool:
        return bool(self._ids("SELECT id FROM games WHERE deadline IS NOT NULL AND NOT damaged LIMIT 1"))

    def out_of_time(self, uptime: float) -> list[str]:
        return self._ids("SELECT id FROM games WHERE deadline <= ? AND NOT damaged", uptime)

    def expired(self) -> list[str]:
        return self._ids("SELECT id FROM games WHERE expires <= ? LIMIT 200", time.time())

    def uptime(self) -> float:
        """The latest that is on disk, by itself or in a running clock."""
        noted = self._database.read("SELECT CAST(seconds AS REAL) FROM uptime")
        readings = [0.0, *(row[0] for row in noted)]
        for row in self._database.read("SELECT clock FROM games WHERE deadline IS NOT NULL"):
            with suppress(*UNREADABLE):
                if clock := read_clock(row["clock"]):
                    readings.append(clock.since)
        return float(max(readings))

    async def note_uptime(self, seconds: float) -> None:
        await self._execute("UPDATE uptime SET seconds = ?", seconds)

    async def mark_damaged(self, game: str, damaged: bool) -> None:
        await self._execute("UPDATE games SET damaged = ? WHERE id = ?", damaged, game)

    async def delete(self, game: str) -> None:
        await self._execute("DELETE FROM games WHERE id = ?", game)

    async def save(self, *writes: Write) -> None:
        """All or nothing."""
        await self._database.write(lambda connection: [write(connection) for write in writes])

    async def _execute(self, statement: str, *values: object) -> None:
        await self._database.write(lambda connection: connection.execute(statement, values))

    def _ids(self, query: str, *values: object) -> list[str]:
        return [row["id"] for row in self._database.read(query, values)]
