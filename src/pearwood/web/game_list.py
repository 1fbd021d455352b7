"""A browser's own games. The home page asks every few seconds, so no game is replayed for it."""

import re
import sqlite3
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel

from pearwood.errors import PearwoodError
from pearwood.registry import parse_rules, start_position
from pearwood.values import PLAYERS
from pearwood.web.access import browser_key, hall_of, refusals
from pearwood.web.hall import Hall
from pearwood.web.history import CHUNK_PLIES
from pearwood.web.match import Offer
from pearwood.web.names import shown_name
from pearwood.web.refusal import DamagedGame, Refusal
from pearwood.web.rows import UNREADABLE, check_row, read_offer
from pearwood.web.tokens import Grant, digest

router = APIRouter(tags=["the app's own"])

GAMES_A_PAGE = 20


class Listed(BaseModel):
    """The defaults are for what a damaged row does not tell."""

    id: str
    token: str
    seat: str
    game: str = ""
    rules: str = ""
    opponent: str = "local"
    joined: bool = True
    names: dict[str, str]
    plies: int = 0
    first: str = "light"
    turn: str = "light"
    result: str = "*"
    reason: str | None = None
    called_off: bool = False
    offer: Offer | None = None
    waiting: bool = False
    damaged: bool = False
    updated: float = 0


class GameList(BaseModel):
    games: list[Listed]
    more: bool


@router.get("/app/games", responses=refusals())
async def list_own_games(
    request: Request,
    skip: Annotated[int, Query(ge=0, le=10**9)] = 0,
    count: Annotated[int, Query(ge=1, le=100)] = GAMES_A_PAGE,
) -> GameList:
    hall, key = hall_of(request), browser_key(request)
    rows = hall.store.browser_games(key, skip, count + 1) if key else []
    page = [(row, Grant.to(key, row["id"], row["seat"])) for row in rows[:count]]
    with suppress(Refusal):  # while nothing can be saved, the games can still be listed
        await hall.store.seats.claim([grant for row, grant in page if row["digest"] != digest(grant.token)])
    games = [(_damaged if await _is_damaged(hall, row) else _listed)(row, grant) for row, grant in page]
    return GameList(games=games, more=len(rows) > count)


async def _is_damaged(hall: Hall, row: sqlite3.Row) -> bool:
    """Only a game that looks wrong is opened to make sure."""
    try:
        check_row(row)
    except UNREADABLE:
        with suppress(Refusal):
            await hall.table(row["id"])  # to log it
        return True
    moves = row["moves"].split()
    move = re.compile(f"{parse_rules(row['rules']).move_pattern}|pass")
    if row["damaged"] or len(moves) != row["plies"] % CHUNK_PLIES or not all(map(move.fullmatch, moves)):
        try:
            await hall.table(row["id"])
        except Refusal as refusal:
            return isinstance(refusal, DamagedGame)
    return False


def _listed(row: sqlite3.Row, grant: Grant) -> Listed:
    start = start_position(row["rules"], row["start"])
    derived = {
        "token": grant.token,
        "game": start.rules.game,
        "first": start.turn,
        "names": {player: row[f"{player}_name"] for player in PLAYERS},
        "offer": read_offer(row["offer"]),
        "damaged": False,
    }
    return Listed.model_validate(dict(row) | derived)


def _damaged(row: sqlite3.Row, grant: Grant) -> Listed:
    names = {str(player): shown_name(str(row[f"{player}_name"])) for player in PLAYERS}
    listed = Listed(id=grant.game, token=grant.token, seat=grant.seat, names=names, damaged=True)
    with suppress(PearwoodError):
        rules = parse_rules(row["rules"])
        listed.game, listed.rules = rules.game, str(rules)
    if re.fullmatch("friend|level[1-8]", str(row["opponent"])):
        listed.opponent = row["opponent"]
    if isinstance(row["updated"], float):
        listed.updated = row["updated"]
    return listed
