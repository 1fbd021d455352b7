"""A hosted game in memory, with the pages that are watching it and what they are sent."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from pearwood.game import MAX_PLIES, Ply
from pearwood.messages import msg
from pearwood.service.data import HeadStartData, Presence, Seat, Setup, SharedState
from pearwood.service.errors import ServiceError
from pearwood.service.head_starts import head_start_data
from pearwood.service.hosted_game import HostedGame
from pearwood.service.offers import takeback_to
from pearwood.service.quota import current_quota
from pearwood.service.serializers import previews, result, setup, snapshot, warning
from pearwood.values import PLAYERS

RECENT_SNAPSHOTS = 3  # enough to animate a move, a forced pass and the next move
RECENT_MOVES = 100
COMMENT_LENGTH = 4000  # of a pushed snapshot's comments in all; `GameService.snapshot` gives them whole


@dataclass(eq=False)
class Watcher:
    """One open page or stream. It is woken, not queued for, so a slow one skips to the latest for free."""

    seat: Seat | None
    stale: asyncio.Event = field(default_factory=asyncio.Event)
    version: int | None = None  # this and the next are what it was last sent
    presence: Presence | None = None


class GameRoom:
    def __init__(self, game: HostedGame) -> None:
        self.game = game  # always what is stored
        self.lock = asyncio.Lock()  # held for every change to the game or its seats
        self.seats: dict[bytes, Seat] = {}  # by the digests of the tokens that have been seen
        self.outdated = asyncio.Event()  # is set when the game next changes, to stop the searches about it
        self._setup = setup(game.history.start)
        self._head_start = head_start_data(game.history.start)
        self._closed: ServiceError | None = None
        self._watchers: set[Watcher] = set()
        self._watching: Counter[Seat | None] = Counter()
        # Parts of the state, kept as JSON: most are sent twice or more, and bytes cost no collecting.
        self._shared = b""
        self._turn: dict[bool, bytes] = {}  # for the player to move, and for the others
        self._snapshots: dict[Ply | None, bytes] = {}

    def stop_searches(self) -> None:
        self.outdated.set()
        self.outdated = asyncio.Event()

    def successor(self) -> HostedGame:
        """A copy of the game to change, which takes its place once it is stored."""
        self.check_open()
        return self.game.successor()

    def replace(self, game: HostedGame) -> None:
        self.game = game
        self._shared, self._turn = b"", {}
        self.stop_searches()
        self._wake()

    def close(self, cause: ServiceError) -> None:
        """The game has gone, and `cause` is what its pages and any later commands are told."""
        self._closed = cause
        self.stop_searches()
        self._wake()

    def check_open(self) -> None:
        if self._closed:
            raise self._closed

    @contextmanager
    def watched_by(self, watcher: Watcher) -> Iterator[None]:
        """Everyone hears of who comes and goes."""
        if watcher.seat is None and self._watching[None] >= (most := current_quota().limits.spectators):
            raise ServiceError(429, msg("this game has {most} spectators already", most=most), 30)
        self._watchers.add(watcher)
        self._watching[watcher.seat] += 1
        self._wake()
        try:
            yield
        finally:
            self._watchers.discard(watcher)
            self._watching[watcher.seat] -= 1
            self._wake()
            if not self._watchers:  # the cache does not weigh these
                self._shared, self._turn, self._snapshots = b"", {}, {}

    def message_for(self, watcher: Watcher, now: float, encode: Callable[[object], bytes]) -> str:
        """As JSON, the whole state if the game has changed, else who is present if that has, else nothing."""
        present = {player: self._watching.get(player, 0) > 0 for player in PLAYERS}
        presence = Presence(present=present, spectators=self._watching.get(None, 0))
        if watcher.version != self.game.version:
            message = self._state(watcher, now, presence, encode)
        else:
            message = b"" if presence == watcher.presence else encode(presence)
        watcher.version, watcher.presence = self.game.version, presence
        return message.decode()

    def _state(
        self, watcher: Watcher, now: float, presence: Presence, encode: Callable[[object], bytes]
    ) -> bytes:
        """A GameState at the uptime `now`, spliced from parts that are encoded once for all watchers."""
        game = self.game
        if not self._shared:
            self._snapshots = dict(self._recent_snapshots(encode))
            shared = encode(_shared_state(game, self._setup, self._head_start))[1:-1]
            self._shared = b'%b,"scenes":[%b]' % (shared, b",".join(self._snapshots.values()))
        to_move = game.is_turn_of(watcher.seat)
        if to_move not in self._turn:
            history = game.history
            legal = previews(history.trial(), MAX_PLIES - len(history)) if to_move else []
            danger = None if game.over else warning(history.position, history.occurrences, legal)
            self._turn[to_move] = encode({"legal": legal, "warning": danger})[1:-1]
        own = encode({"seat": watcher.seat, "clock": game.clock and game.clock.data(now), **presence})
        return b"{%b,%b,%b" % (self._shared, self._turn[to_move], own[1:])

    def _recent_snapshots(self, encode: Callable[[object], bytes]) -> Iterator[tuple[Ply | None, bytes]]:
        """Each with the ply that led there."""
        history = self.game.history
        for plies in range(len(history) + 1)[-RECENT_SNAPSHOTS:]:
            last = history.ply(plies - 1) if plies else None
            if not (encoded := self._snapshots.get(last)):
                comments = _shortened(self.game.comments_after(plies))
                encoded = encode(snapshot(history.start, plies, last, comments))
            yield last, encoded

    def _wake(self) -> None:
        for watcher in self._watchers:
            watcher.stale.set()


def _shortened(comments: list[str]) -> list[str]:
    kept: list[str] = []
    space = COMMENT_LENGTH
    for text in comments:
        if len(text) > space:
            return [*kept, text[: max(0, space)] + "…"]
        kept.append(text)
        space -= len(text) + 1
    return kept


def _shared_state(game: HostedGame, fixed: Setup, head_start: HeadStartData | None) -> SharedState:
    history, rules = game.history, game.history.rules
    plies, occurrences = len(history), history.occurrences
    moves_from = max(0, plies - RECENT_MOVES)
    return {
        **fixed,
        **result(history.position, history.outcome),
        "id": game.id,
        "version": game.version,
        "opponent": game.opponent,
        "side": game.side,
        "match_me": game.match_me,
        "head_start": head_start,
        "club": game.club,
        "joined": game.joined,
        "names": game.names,
        "offer": game.offer,
        "takeback_to": takeback_to(game),
        "ended_offer": game.ended_offer,
        "rematch": game.rematch,
        "plies": plies,
        "line_version": game.line_version,
        "moves_from": moves_from,
        "moves": history.moves(moves_from),
        "free_move": {player: player in game.free_moves for player in PLAYERS},
        "called_off": game.called_off,
        "failure": game.failure.data() if game.failure else None,
        "occurrences": occurrences,
        "repeats_left": rules.repeat - occurrences if rules.repeat else None,
        "quiet_left": rules.stall - history.position.quiet if rules.stall else None,
    }
