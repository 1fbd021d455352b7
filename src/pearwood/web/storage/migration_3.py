"""The part of the third migration that SQL cannot say. Like the rest, it is never edited once released.

A damaged row is carried over as it is, so that it cannot keep the other games shut.
"""

import json
import sqlite3
from contextlib import suppress

from pearwood.service.names import shown_name

_CHUNK_PLIES = 100
_KEPT = "id, version, rules, start, opponent, side, joined, turn, result, reason, created, updated, expires"
_KEPT += ", clock, deadline, offer, rematch"
_OTHER = {"light": "dark", "dark": "light"}


def move_games(connection: sqlite3.Connection) -> None:
    """Fills `new_games` and its side tables from `games`, and puts it in that table's place."""
    for row in connection.execute("SELECT rowid, * FROM games"):
        _move_game(connection, row)
    connection.execute("DROP TABLE games")
    connection.execute("ALTER TABLE new_games RENAME TO games")
    connection.execute("CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL")
    connection.execute("CREATE INDEX games_by_expiry ON games (expires) WHERE expires IS NOT NULL")
    # The oldest first, so that a seat carries on into a rematch's rematch.
    agreed = "SELECT old.id AS old, new.* FROM games old JOIN games new ON new.id = old.rematch"
    for row in connection.execute(f"{agreed} ORDER BY new.created").fetchall():
        _reserve_seats(connection, row)
    connection.execute(
        "UPDATE games SET offer = NULL WHERE offer LIKE 'rematch %'"
        " AND (SELECT count(DISTINCT seat) FROM tokens WHERE game = id) < 2"
    )


def _move_game(connection: sqlite3.Connection, row: sqlite3.Row) -> None:
    moves = str(row["moves"]).split()
    full = len(moves) - len(moves) % _CHUNK_PLIES
    names = ["", ""]
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        names = [shown_name(json.loads(row["tags"]).get(tag, "")) for tag in ("Light", "Dark")]
    connection.execute(
        f"INSERT INTO new_games ({_KEPT}, line_version, called_off, light_name, dark_name, free_moves, plies,"
        f" commented_to, moves) SELECT {_KEPT}, version, 0, ?, ?, ?, ?, ?, ? FROM games WHERE rowid = ?",
        [*names, _free_moves(row, moves), len(moves), len(moves), " ".join(moves[full:]), row["rowid"]],
    )
    for number, first in enumerate(range(0, full, _CHUNK_PLIES)):
        text = " ".join(moves[first : first + _CHUNK_PLIES])
        connection.execute("INSERT INTO move_chunks VALUES (?, ?, ?)", [row["id"], number, text])


def _free_moves(row: sqlite3.Row, moves: list[str]) -> str:
    """When the join came is not known, so a move in a joined game is taken to have followed it."""
    if row["opponent"] != "friend":
        return ""
    if not row["joined"] or moves in ([], ["pass"]):
        return "dark light"
    return str(row["turn"]) if len(moves) == 1 else ""


def _reserve_seats(connection: sqlite3.Connection, rematch: sqlite3.Row) -> None:
    def holders(game: str, seat: str) -> set[bytes | None]:
        query = "SELECT browser FROM tokens WHERE game = ? AND seat = ?"
        return {row["browser"] for row in connection.execute(query, [game, seat])}

    for seat, before in _OTHER.items():
        seated = holders(rematch["id"], seat)
        if not seated and rematch["result"] != "*" and seat not in rematch["free_moves"]:
            continue  # whoever played it has deleted it since
        for browser in holders(rematch["old"], before) - seated:
            values = [rematch["id"], seat, browser]
            connection.execute("INSERT INTO tokens VALUES (randomblob(16), ?, ?, ?)", values)
