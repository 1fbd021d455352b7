"""A hosted game as what is stored, and back."""

import json
from collections.abc import Mapping, Sequence
from typing import get_args

from pearwood.game import Game
from pearwood.registry import start_position
from pearwood.service.annotations import Annotations
from pearwood.service.clock import Clock
from pearwood.service.data import OfferData, OfferKind
from pearwood.service.history import CHUNK_PLIES, Chunk, History, spelled
from pearwood.service.hosted_game import HostedGame
from pearwood.service.names import is_opponent
from pearwood.service.stored import GameHeader, SaveGame, StoredGame
from pearwood.values import DRAW, PLAYERS, WIN_FOR

# What a stored value of the wrong form or type leads to. PearwoodError is a ValueError.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)

_OFFERS = {f"{kind} {by}": OfferData(kind=kind, by=by) for kind in get_args(OfferKind) for by in PLAYERS}
_NUMBER = (int, float)
_TYPES: dict[str, type | tuple[type, ...]] = {
    **dict.fromkeys(("version", "line_version", "joined", "called_off", "plies", "commented_to"), int),
    **dict.fromkeys(("rules", "start", "opponent", "light_name", "dark_name", "free_moves", "moves"), str),
    **dict.fromkeys(("reason", "rematch"), (str, type(None))),
    **dict.fromkeys(("created", "updated"), _NUMBER),
    **dict.fromkeys(("expires", "deadline"), (*_NUMBER, type(None))),
}


def save_game(game: HostedGame, now: float, before: HostedGame | None = None) -> SaveGame:
    """The change that stores a new game, or what is different since `before`."""
    annotations = None
    if before is None or before.annotations is not game.annotations:
        annotations = game.annotations.to_json()
    chunks = _changed_chunks(before.history.chunks if before else (), game.history.chunks)
    return SaveGame(_header(game, now), before is None, chunks, annotations)


def restore(stored: StoredGame) -> HostedGame:
    """Replays the game, which takes time, or raises one of UNREADABLE."""
    header = stored.header
    check_header(header)
    older = " ".join(stored.chunks).split()
    if stored.annotations is None or len(older) != header["plies"] - header["plies"] % CHUNK_PLIES:
        raise ValueError("some of its parts are missing")
    game = Game(header["rules"], header["start"])
    for move in (*older, *header["moves"].split()):
        game.play(move)
    if header["result"] != "*" and not game.outcome:
        game.end(header["result"], header["reason"] or "")
    return HostedGame(
        History.of(game),
        Annotations.from_json(*stored.annotations),
        {"light": header["light_name"], "dark": header["dark_name"]},
        header["opponent"],
        header["side"],
        joined=bool(header["joined"]),
        commented_to=header["commented_to"],
        created=header["created"],
        id=header["id"],
        version=header["version"],
        line_version=header["line_version"],
        expires=header["expires"],
        clock=read_clock(header["clock"]),
        free_moves=frozenset(player for player in PLAYERS if player in header["free_moves"].split()),
        called_off=bool(header["called_off"]),
        offer=read_offer(header["offer"]),
        rematch=header["rematch"],
    )


def check_header(header: GameHeader) -> None:
    """Raises one of UNREADABLE for all that can be found wrong without a replay."""
    fields: Mapping[str, object] = header
    for name, kind in _TYPES.items():
        if not isinstance(fields[name], kind):
            raise TypeError(f"its {name} is of the wrong type")
    if not {header["side"], header["turn"], *header["free_moves"].split()} <= set(PLAYERS):
        raise ValueError("it names a side that does not exist")
    if not is_opponent(header["opponent"]):
        raise ValueError("it names an opponent that does not exist")
    if header["result"] not in ("*", DRAW, *WIN_FOR.values()):
        raise ValueError("it has a result that does not exist")
    clock = read_clock(header["clock"])
    if (header["deadline"] is None) != (clock is None or clock.running is None):
        raise ValueError("its clock and its deadline disagree")
    start_position(header["rules"], header["start"])
    read_offer(header["offer"])


def read_clock(text: str | None) -> Clock | None:
    if text is None:
        return None
    clock = Clock(**json.loads(text))
    numbers = (clock.seconds, clock.increment, clock.since, *(clock.left[player] for player in PLAYERS))
    if clock.running not in (None, *PLAYERS) or not all(isinstance(number, _NUMBER) for number in numbers):
        raise ValueError("its clock is not a clock")
    return clock


def read_offer(text: str | None) -> OfferData | None:
    return None if text is None else _OFFERS[text]


def _changed_chunks(stored: Sequence[Chunk], chunks: Sequence[Chunk]) -> dict[int, str | None]:
    kept = min(len(stored), len(chunks))
    while kept and stored[kept - 1] is not chunks[kept - 1]:
        kept -= 1
    return {
        number: spelled(chunks[number].plies) if number < len(chunks) else None
        for number in range(kept, max(len(stored), len(chunks)))
    }


def _clock_json(clock: Clock) -> str:
    """Its fields, as `json.dumps` would take several times as long to write them."""
    left, running = clock.left, f'"{clock.running}"' if clock.running else "null"
    return (
        f'{{"seconds": {clock.seconds}, "increment": {clock.increment}, '
        f'"left": {{"light": {left["light"]}, "dark": {left["dark"]}}}, '
        f'"running": {running}, "since": {clock.since}}}'
    )


def _header(game: HostedGame, now: float) -> GameHeader:
    history, clock = game.history, game.clock
    return {
        "id": game.id,
        "version": game.version,
        "line_version": game.line_version,
        "damaged": False,
        "rules": str(history.rules),
        "start": history.start_text,
        "opponent": game.opponent,
        "side": game.side,
        "joined": game.joined,
        "light_name": game.names["light"],
        "dark_name": game.names["dark"],
        "turn": history.turn,
        "result": history.outcome.result if history.outcome else "*",
        "reason": history.outcome.reason if history.outcome else None,
        "called_off": game.called_off,
        "created": game.created,
        "updated": now,
        "expires": game.expires,
        "clock": _clock_json(clock) if clock else None,
        "deadline": clock.deadline if clock else None,
        "free_moves": " ".join(sorted(game.free_moves)),
        "offer": f"{game.offer['kind']} {game.offer['by']}" if game.offer else None,
        "rematch": game.rematch,
        "plies": len(history),
        "commented_to": game.commented_to,
        "moves": history.tail_text,
        "analysed": game.analysed,
    }
