"""A match in memory, with the pages that are watching it."""

import asyncio
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from pydantic_core import to_json

from pearwood.game import MAX_PLIES, Ply
from pearwood.service.data import PlyData
from pearwood.service.serializers import previews, result, setup, snapshot, warning
from pearwood.values import PLAYERS
from pearwood.web.limits import too_much
from pearwood.web.match import Match
from pearwood.web.offers import takeback_to
from pearwood.web.refusal import Json, Refusal
from pearwood.web.tokens import Seat

RECENT_SCENES = 3  # enough to animate a move, a forced pass and the next move
RECENT_MOVES = 100
COMMENT_LENGTH = 4000  # of a pushed scene's comments in all; the scene's own route gives them whole
MOST_SPECTATORS = 100


@dataclass(eq=False)
class Watcher:
    """One open page. It is woken, not queued for, so a slow one costs no memory and skips to the latest."""

    seat: Seat | None
    stale: asyncio.Event = field(default_factory=asyncio.Event)
    version: int | None = None  # this and the next are what it was last sent
    presence: bytes = b""


class Table:
    def __init__(self, match: Match) -> None:
        self.match = match  # always what is stored
        self.lock = asyncio.Lock()
        self.watchers: set[Watcher] = set()
        self.seats: dict[bytes, Seat] = {}  # by the digests of the tokens that have been seen
        self.deleted: Refusal | None = None  # what its pages are told, once it is
        self.outdated = threading.Event()  # set when `match` is replaced, to stop searches about it
        self._watching: Counter[Seat | None] = Counter()
        # Parts of the message, kept as JSON: most are sent twice or more, and bytes cost no collecting.
        self._shared = self._legal = b""
        self._scenes: dict[Ply | None, bytes] = {}

    def replace(self, match: Match) -> None:
        self.match = match
        self._shared = self._legal = b""
        self.outdated.set()
        self.outdated = threading.Event()
        self.wake()

    def close(self, cause: Refusal) -> None:
        self.deleted = cause
        self.outdated.set()
        self.wake()

    @contextmanager
    def watched_by(self, watcher: Watcher) -> Iterator[None]:
        """Everyone hears of who comes and goes."""
        if watcher.seat is None and self._watching[None] >= MOST_SPECTATORS:
            raise too_much(f"this game has {MOST_SPECTATORS} spectators already", 30)
        self.watchers.add(watcher)
        self._watching[watcher.seat] += 1
        self.wake()
        try:
            yield
        finally:
            self.watchers.discard(watcher)
            self._watching[watcher.seat] -= 1
            self.wake()
            if not self.watchers:  # the cache does not weigh these
                self._shared, self._legal, self._scenes = b"", b"", {}

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.stale.set()

    def news_for(self, watcher: Watcher, now: float) -> str:
        """The whole state if the game has changed, else who is present if that has, else nothing."""
        present = {player: self._watching[player] > 0 for player in PLAYERS}
        presence = to_json({"present": present, "spectators": self._watching[None]})
        if watcher.version != self.match.version:
            news = b"{%b,%b" % (self._state(watcher.seat, now), presence[1:])
        else:
            news = b"" if presence == watcher.presence else presence
        watcher.version, watcher.presence = self.match.version, presence
        return news.decode()

    def _state(self, seat: Seat | None, now: float) -> bytes:
        """Its fields, as the holder of `seat` may see them."""
        match, clock = self.match, self.match.clock
        if not self._shared:
            self._shared = to_json(_shared_state(match))[1:-1] + b',"scenes":' + self._recent_scenes()
        to_move = match.is_turn_of(seat)
        if to_move and not self._legal:
            self._legal = self._choices(previews(match.game.trial(), MAX_PLIES - len(match.game)))
        own = {"seat": seat, "clock": clock and vars(clock) | {"left": clock.left_at(now)}}
        return b"%b,%b,%b" % (self._shared, self._legal if to_move else self._choices([]), to_json(own)[1:-1])

    def _choices(self, legal: list[PlyData]) -> bytes:
        game = self.match.game
        over = game.outcome or self.match.called_off
        said = None if over else warning(game.position, game.occurrences, legal)
        return to_json({"legal": legal, "warning": said})[1:-1]

    def _recent_scenes(self) -> bytes:
        match, game = self.match, self.match.game
        known, self._scenes = self._scenes, {}
        for number in range(len(game) + 1)[-RECENT_SCENES:]:
            last = game.ply(number - 1) if number else None
            self._scenes[last] = known.get(last) or to_json(
                snapshot(game.start, number, last, _shortened(match.comments_after(number)))
            )
        return b"[%b]" % b",".join(self._scenes.values())


def _shortened(comments: list[str]) -> list[str]:
    kept: list[str] = []
    room = COMMENT_LENGTH
    for text in comments:
        if len(text) > room:
            return [*kept, text[: max(0, room)] + "…"]
        kept.append(text)
        room -= len(text) + 1
    return kept


def _shared_state(match: Match) -> Json:
    game = match.game
    moves_from = max(0, len(game) - RECENT_MOVES)
    return {
        "id": match.id,
        "version": match.version,
        **setup(game.start),
        "opponent": match.opponent,
        "side": match.side,
        "joined": match.joined,
        "names": match.names,
        "offer": match.offer,
        "takeback_to": takeback_to(match),
        "ended_offer": match.ended_offer,
        "rematch": match.rematch,
        "plies": len(game),
        "line_version": match.line_version,
        "moves_from": moves_from,
        "moves": [str(ply.move) for ply in game.plies(moves_from)],
        "free_move": {player: player in match.free_moves for player in PLAYERS},
        "called_off": match.called_off,
        **result(game.position, game.outcome),
        "occurrences": game.occurrences,
        "repeats_left": game.rules.repeat - game.occurrences if game.rules.repeat else None,
        "quiet_left": game.rules.stall - game.position.quiet if game.rules.stall else None,
    }
