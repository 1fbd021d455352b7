"""A browser's own games. The home page asks every few seconds, so no game is replayed for it."""

import re
from contextlib import suppress

from pearwood.errors import PearwoodError
from pearwood.registry import parse_rules, start_position
from pearwood.service.data import GameList, GameSummary, Seat
from pearwood.service.errors import DamagedGameError, ServiceError
from pearwood.service.history import CHUNK_PLIES
from pearwood.service.interfaces import Storage
from pearwood.service.names import is_opponent, shown_name
from pearwood.service.rooms import Rooms
from pearwood.service.saving import UNREADABLE, check_header, read_offer
from pearwood.service.stored import GameHeader, SaveSeat, is_waiting_for
from pearwood.service.tokens import digest, issue_token

GAMES_A_PAGE = 20


async def list_games(rooms: Rooms, storage: Storage, key: str | None, skip: int, count: int) -> GameList:
    found = await storage.games_of(digest(key), skip, count + 1) if key else []
    games, claims = [], []
    for header, held in found[:count]:
        token, seat = issue_token(key, held.game, held.seat)
        if seat != held:
            claims.append(SaveSeat(seat, replace_only=True))
        summarize = _damaged_summary if await _is_damaged(rooms, header) else _summary
        games.append(summarize(header, held.seat, token))
    if claims:
        with suppress(ServiceError):  # while nothing can be saved, the games can still be listed
            await storage.save(*claims)
    return {"games": games, "more": len(found) > count}


async def _is_damaged(rooms: Rooms, header: GameHeader) -> bool:
    """Only a game that looks wrong is opened to make sure."""
    try:
        check_header(header)
    except UNREADABLE:
        with suppress(ServiceError):
            await rooms.open(header["id"])  # to log it
        return True
    moves = header["moves"].split()
    move = re.compile(f"{parse_rules(header['rules']).move_pattern}|pass")
    if (
        header["damaged"]
        or len(moves) != header["plies"] % CHUNK_PLIES
        or not all(map(move.fullmatch, moves))
    ):
        try:
            await rooms.open(header["id"])
        except ServiceError as error:
            return isinstance(error, DamagedGameError)
    return False


def _summary(header: GameHeader, seat: Seat, token: str) -> GameSummary:
    start, offer = start_position(header["rules"], header["start"]), read_offer(header["offer"])
    return {
        "id": header["id"],
        "token": token,
        "seat": seat,
        "game": start.rules.game,
        "rules": header["rules"],
        "opponent": header["opponent"],
        "joined": bool(header["joined"]),
        "names": {"light": header["light_name"], "dark": header["dark_name"]},
        "plies": header["plies"],
        "first": start.turn,
        "turn": header["turn"],
        "result": header["result"],
        "reason": header["reason"],
        "called_off": bool(header["called_off"]),
        "offer": offer.data() if offer else None,
        "waiting": is_waiting_for(header, seat),
        "damaged": False,
        "updated": header["updated"],
    }


def _damaged_summary(header: GameHeader, seat: Seat, token: str) -> GameSummary:
    """What can still be read of it, and stand-ins for the rest."""
    rules = None
    with suppress(PearwoodError):
        rules = parse_rules(header["rules"])
    return {
        "id": header["id"],
        "token": token,
        "seat": seat,
        "game": rules.game if rules else "",
        "rules": str(rules or ""),
        "opponent": header["opponent"] if is_opponent(str(header["opponent"])) else "local",
        "joined": True,
        "names": {
            "light": shown_name(str(header["light_name"])),
            "dark": shown_name(str(header["dark_name"])),
        },
        "plies": 0,
        "first": "light",
        "turn": "light",
        "result": "*",
        "reason": None,
        "called_off": False,
        "offer": None,
        "waiting": False,
        "damaged": True,
        "updated": header["updated"] if isinstance(header["updated"], float) else 0.0,
    }
