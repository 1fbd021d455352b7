"""The players that one worker keeps alive from game to game, so that each loads once."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

from pearwood.arena.errors import LoadError
from pearwood.arena.match import Match
from pearwood.arena.player import ComputerPlayer
from pearwood.arena.process import close_all
from pearwood.game import Game

IDLE_SECONDS = 10.0  # a cluster's workers outlive the match, and are never told that it has ended


class Lineup:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._players: dict[int, ComputerPlayer] = {}
        self._unloadable: dict[int, LoadError] = {}
        self._starting: dict[int, float] = {}

    def start(self, index: int, game: Game, seed: int) -> ComputerPlayer:
        """The player, ready for the game. One that has failed to load is not tried again."""
        if index in self._unloadable:
            raise self._unloadable[index].with_traceback(None)
        began = perf_counter()
        if index not in self._players:
            match = self._match
            self._players[index] = match.entrants[index].new_player(match.control.timeout, match.seed)
        try:
            self._players[index].start(game, seed)
        except LoadError as error:
            self._unloadable[index] = error
            raise
        self._starting[index] = self._starting.get(index, 0) + perf_counter() - began
        return self._players[index]

    def start_up_seconds(self, index: int) -> float:
        """What the player has spent in `start` since this was last asked."""
        return self._starting.pop(index)

    def close(self) -> None:
        close_all(player.process for player in self._players.values() if player.process)


class LineupPool:
    """Each of a worker's threads borrows a lineup for a game."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle: dict[Lineup, tuple[str, threading.Timer]] = {}

    @contextmanager
    def borrowed(self, run: str, match: Match) -> Iterator[Lineup]:
        """`run` tells matches apart: a later one must load its players afresh."""
        with self._lock:
            lineup = next((one for one, (owner, _) in self._idle.items() if owner == run), None)
            if lineup:
                self._idle.pop(lineup)[1].cancel()
        lineup = lineup or Lineup(match)
        try:
            yield lineup
        finally:
            expiry = threading.Timer(IDLE_SECONDS, self._expire, [lineup])
            expiry.daemon = True
            with self._lock:
                self._idle[lineup] = run, expiry
            expiry.start()

    def _expire(self, lineup: Lineup) -> None:
        with self._lock:
            if self._idle.get(lineup, (None, None))[1] is not threading.current_thread():
                return  # it has just been borrowed
            del self._idle[lineup]
        lineup.close()
