"""A match as rows, and back. Only the row in `games` is written for every change, and it stays small."""

import json
import sqlite3
import time
from collections.abc import Sequence
from typing import Any, get_args

from pearwood.game import Game, Ply
from pearwood.registry import start_position
from pearwood.values import DRAW, PLAYERS, WIN_FOR
from pearwood.web.annotations import Annotations
from pearwood.web.clock import Clock
from pearwood.web.history import CHUNK_PLIES, History
from pearwood.web.match import Match, Offer, OfferKind
from pearwood.web.names import level_named
from pearwood.web.refusal import Refusal

# What a stored value of the wrong form or type leads to. PearwoodError is a ValueError.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)

_OFFERS = {f"{kind} {by}": Offer(kind, by) for kind in get_args(OfferKind) for by in PLAYERS}
_NUMBER = (int, float)
_TYPES: dict[str, type | tuple[type, ...]] = {
    **dict.fromkeys(("version", "line_version", "joined", "called_off", "plies", "commented_to"), int),
    **dict.fromkeys(("rules", "start", "opponent", "light_name", "dark_name", "free_moves", "moves"), str),
    **dict.fromkeys(("reason", "rematch"), (str, type(None))),
    **dict.fromkeys(("created", "updated"), _NUMBER),
    **dict.fromkeys(("expires", "deadline"), (*_NUMBER, type(None))),
}


class StaleError(Refusal):
    """The stored game is not the one that the change was made to."""

    def __init__(self) -> None:
        super().__init__(409, "the game has moved on")


def put(connection: sqlite3.Connection, match: Match, before: Match | None = None) -> None:
    """Stores a new match, or what has changed since `before`, provided that `before` is what is stored."""
    row = _to_row(match)
    if before is None:
        connection.execute(f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
    else:
        changes = ", ".join(f"{column} = :{column}" for column in row if column != "id")
        query = f"UPDATE games SET {changes} WHERE id = :id AND version = :version - 1"
        if not connection.execute(query, row).rowcount:
            raise StaleError
    _put_chunks(connection, match, before)
    if before is None or before.annotations is not match.annotations:
        texts = json.dumps(match.annotations.tags), json.dumps(match.annotations.comments)
        connection.execute("INSERT OR REPLACE INTO annotations VALUES (?, ?, ?)", [match.id, *texts])


def from_rows(row: sqlite3.Row, chunks: Sequence[str], annotations: sqlite3.Row | None) -> Match:
    """Replays the game, or raises one of UNREADABLE."""
    check_row(row)
    older = " ".join(chunks).split()
    if annotations is None or len(older) != row["plies"] - row["plies"] % CHUNK_PLIES:
        raise ValueError("some of its rows are missing")
    game = Game(row["rules"], row["start"])
    for move in (*older, *row["moves"].split()):
        game.play(move)
    if row["result"] != "*" and not game.outcome:
        game.end(row["result"], row["reason"])
    return Match(
        History.of(game),
        _read_annotations(annotations),
        {player: row[f"{player}_name"] for player in PLAYERS},
        row["opponent"],
        row["side"],
        joined=bool(row["joined"]),
        commented_to=row["commented_to"],
        id=row["id"],
        version=row["version"],
        line_version=row["line_version"],
        created=row["created"],
        expires=row["expires"],
        clock=read_clock(row["clock"]),
        free_moves=frozenset(row["free_moves"].split()),
        called_off=bool(row["called_off"]),
        offer=read_offer(row["offer"]),
        rematch=row["rematch"],
    )


def check_row(row: sqlite3.Row) -> None:
    """Raises one of UNREADABLE for all that can be found wrong without a replay."""
    for column, kind in _TYPES.items():
        if not isinstance(row[column], kind):
            raise TypeError(f"its {column} is of the wrong type")
    if not {row["side"], row["turn"], *row["free_moves"].split()} <= set(PLAYERS):
        raise ValueError("it names a side that does not exist")
    if row["opponent"] not in ("friend", "local", level_named(row["opponent"])):
        raise ValueError("it names an opponent that does not exist")
    if row["result"] not in ("*", DRAW, *WIN_FOR.values()):
        raise ValueError("it has a result that does not exist")
    clock = read_clock(row["clock"])
    if (row["deadline"] is None) != (clock is None or clock.running is None):
        raise ValueError("its clock and its deadline disagree")
    start_position(row["rules"], row["start"])
    read_offer(row["offer"])


def read_clock(text: str | None) -> Clock | None:
    if text is None:
        return None
    clock = Clock(**json.loads(text))
    numbers = (clock.seconds, clock.increment, clock.since, *(clock.left[player] for player in PLAYERS))
    if clock.running not in (None, *PLAYERS) or not all(isinstance(number, _NUMBER) for number in numbers):
        raise ValueError("its clock is not a clock")
    return clock


def read_offer(text: str | None) -> Offer | None:
    return None if text is None else _OFFERS[text]


def _read_annotations(row: sqlite3.Row) -> Annotations:
    tags = json.loads(row["tags"])
    comments = {int(plies): texts for plies, texts in json.loads(row["comments"]).items()}
    texts = [*tags.values(), *(text for texts in comments.values() for text in list.copy(texts))]
    if not all(isinstance(text, str) for text in texts):
        raise TypeError("a tag or a comment is not text")
    return Annotations.of(tags, comments)


def _put_chunks(connection: sqlite3.Connection, match: Match, before: Match | None) -> None:
    stored, chunks = before.game.chunks if before else (), match.game.chunks
    kept = min(len(stored), len(chunks))
    while kept and stored[kept - 1] is not chunks[kept - 1]:
        kept -= 1
    if kept < len(stored):
        connection.execute("DELETE FROM move_chunks WHERE game = ? AND number >= ?", [match.id, kept])
    if added := [(match.id, number, _text(chunks[number].plies)) for number in range(kept, len(chunks))]:
        connection.executemany("INSERT INTO move_chunks VALUES (?, ?, ?)", added)


def _text(plies: Sequence[Ply]) -> str:
    return " ".join([ply.move for ply in plies])


def _to_row(match: Match) -> dict[str, Any]:
    game = match.game
    return {
        "id": match.id,
        "version": match.version,
        "line_version": match.line_version,
        "rules": str(game.rules),
        "start": str(game.start),
        "opponent": match.opponent,
        "side": match.side,
        "joined": match.joined,
        "light_name": match.names["light"],
        "dark_name": match.names["dark"],
        "plies": len(game),
        "moves": _text(game.tail),
        "commented_to": match.commented_to,
        "turn": game.turn,
        "result": game.outcome.result if game.outcome else "*",
        "reason": game.outcome.reason if game.outcome else None,
        "called_off": match.called_off,
        "created": match.created,
        "updated": time.time(),
        "expires": match.expires,
        "clock": match.clock and json.dumps(vars(match.clock)),
        "deadline": match.clock and match.clock.deadline,
        "free_moves": " ".join(sorted(match.free_moves)),
        "offer": match.offer and f"{match.offer.kind} {match.offer.by}",
        "rematch": match.rematch,
    }
