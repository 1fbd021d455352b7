"""A browser's own games. The home page asks every few seconds, so no game is replayed for it."""

import re
from contextlib import suppress

from pearwood.errors import PearwoodError
from pearwood.registry import parse_rules, start_position
from pearwood.service.data import GameList, GameSummary, Seat
from pearwood.service.errors import DamagedGameError, ServiceError
from pearwood.service.history import CHUNK_PLIES
from pearwood.service.names import is_opponent, shown_name
from pearwood.service.rooms import Rooms
from pearwood.service.saving import UNREADABLE, check_header, read_offer
from pearwood.service.stored import GameHeader, SaveSeat
from pearwood.service.tokens import digest, issue_token

GAMES_A_PAGE = 20


async def list_games(rooms: Rooms, key: str | None, skip: int, count: int) -> GameList:
    found = await rooms.storage.games_of(digest(key), skip, count + 1) if key else []
    games, claims = [], []
    for header, held in found[:count]:
        token, seat = issue_token(key, held.game, held.seat)
        if seat != held:
            claims.append(SaveSeat(seat, replace_only=True))
        games.append(_summary(header, held.seat, token, await _is_damaged(rooms, header)))
    if claims:
        with suppress(ServiceError):  # while nothing can be saved, the games can still be listed
            await rooms.storage.save(*claims)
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
    plausible = len(moves) == header["plies"] % CHUNK_PLIES and all(map(move.fullmatch, moves))
    if header["damaged"] or not plausible:
        try:
            await rooms.open(header["id"])
        except ServiceError as error:
            return isinstance(error, DamagedGameError)
    return False


def _summary(header: GameHeader, seat: Seat, token: str, damaged: bool) -> GameSummary:
    """A damaged game has what can still be read of it, and stand-ins for the rest."""
    rules = None
    with suppress(PearwoodError):
        rules = parse_rules(header["rules"])
    light, dark = (shown_name(str(name)) for name in (header["light_name"], header["dark_name"]))
    return {
        "id": header["id"],
        "token": token,
        "seat": seat,
        "game": rules.game if rules else "",
        "rules": str(rules or ""),
        "opponent": header["opponent"] if is_opponent(str(header["opponent"])) else "local",
        "joined": damaged or bool(header["joined"]),
        "names": {"light": light, "dark": dark},
        "plies": 0 if damaged else header["plies"],
        "first": "light" if damaged else start_position(header["rules"], header["start"]).turn,
        "turn": "light" if damaged else header["turn"],
        "result": "*" if damaged else header["result"],
        "reason": None if damaged else header["reason"],
        "called_off": not damaged and bool(header["called_off"]),
        "offer": None if damaged else read_offer(header["offer"]),
        "waiting": not damaged and is_waiting_for(header, seat),
        "damaged": damaged,
        "analysed": not damaged and bool(header["analysed"]),
        "updated": header["updated"] if isinstance(header["updated"], int | float) else 0.0,
    }


def is_waiting_for(header: GameHeader, seat: Seat) -> bool:
    """Whether a friend waits for this seat's move, or for its answer to an offer."""
    if header["opponent"] != "friend" or not header["joined"] or header["damaged"]:
        return False
    asked = header["offer"] is not None and not header["offer"].endswith(f" {seat}")
    return asked or (header["turn"] == seat and header["result"] == "*" and not header["called_off"])
