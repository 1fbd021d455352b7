"""Match me: which of a browser's games count, and how far they have taken it in each of the games.

Nothing is stored but two tags on the games themselves. So a result cannot count twice, whatever is resent or
open in two tabs, and a backup of the games is one of the levels too.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from pearwood.engine.levels import parse_level
from pearwood.registry import GAMES, parse_rules
from pearwood.service.annotations import MATCH_ME_TAG, assists_in
from pearwood.service.backup_format import origin_of
from pearwood.service.data import MatchedGame, MatchMeProgress, MatchResult
from pearwood.service.interfaces import Storage
from pearwood.service.saving import UNREADABLE, check_header
from pearwood.service.staircase import Result, next_level
from pearwood.service.stored import GameHeader
from pearwood.service.tokens import digest
from pearwood.values import DRAW, WIN_FOR

LEAST_PLIES = 8  # a shorter game was begun by mistake, or had too few pieces to show anything
FREE_ASSISTS = 2  # a finger slips, and a child asks
HISTORY_LENGTH = 30
# To leave a game is a way to resign. If only finished ones counted, the level would run away upwards.
_SCORES: dict[MatchResult, float] = {"won": 1, "assisted": 0.5, "drawn": 0.5, "lost": 0, "left": 0}


class _Played(NamedTuple):
    created: float
    game: str
    entry: MatchedGame
    counts: bool


async def level_for_new_game(storage: Storage, key: str | None, game: str) -> float:
    played = await _played_by(storage, key)
    return _level_after([each.entry for each in played if each.game == game and each.counts])


async def progress_of(storage: Storage, key: str | None) -> list[MatchMeProgress]:
    played = await _played_by(storage, key)
    return [_progress(game, [each for each in played if each.game == game]) for game in GAMES]


def _progress(game: str, played: list[_Played]) -> MatchMeProgress:
    if played and played[-1].entry["result"] == "left":
        played = played[:-1]  # it is still in hand
    entries = [each.entry for each in played if each.counts]
    level = _level_after(entries)
    return {
        "game": game,
        "level": level,
        "began": entries[0]["level"] if entries else level,
        "games": len(entries),
        "history": entries[-HISTORY_LENGTH:],
    }


def _level_after(entries: list[MatchedGame]) -> float:
    return next_level(Result(entry["level"], _SCORES[entry["result"]]) for entry in entries)


async def _played_by(storage: Storage, key: str | None) -> list[_Played]:
    """In the order they were begun, so that to finish an old game does not go back to its level."""
    found = await storage.tagged_games_of(digest(key), MATCH_ME_TAG) if key else []
    return sorted(_readable(found), key=lambda each: (each.created, each.entry["id"]))


def _readable(found: list[tuple[GameHeader, str]]) -> Iterator[_Played]:
    """A restore can keep two copies of a game, of which the one played last stands for it."""
    latest: dict[str, tuple[float, _Played]] = {}
    for header, text in found:
        with suppress(*UNREADABLE):
            check_header(header)
            tags, level, rules = (
                json.loads(text),
                parse_level(header["opponent"]),
                parse_rules(header["rules"]),
            )
            if level is None or MATCH_ME_TAG not in tags:
                continue
            entry = MatchedGame(id=header["id"], level=level, result=_result(header, assists_in(tags)))
            counts = header["plies"] >= LEAST_PLIES and header["start"] == rules.start_text
            origin = origin_of(header["id"])
            if origin not in latest or latest[origin][0] < header["updated"]:
                latest[origin] = header["updated"], _Played(header["created"], rules.game, entry, counts)
    return (played for _, played in latest.values())


def _result(header: GameHeader, assists: int) -> MatchResult:
    if header["result"] == WIN_FOR[header["side"]]:
        return "won" if assists <= FREE_ASSISTS else "assisted"
    return "left" if header["result"] == "*" else "drawn" if header["result"] == DRAW else "lost"
