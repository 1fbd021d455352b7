"""What every kind of computer player does, and the kinds that are Pearwood's own."""

import random
from abc import ABC, abstractmethod
from typing import NamedTuple

from pearwood.arena.errors import BadMoveError
from pearwood.arena.process import PlayerProcess, close_all
from pearwood.arena.time_control import Budget
from pearwood.engine import Engine, Score
from pearwood.errors import MoveError, quoted
from pearwood.game import Game

LOAD_SECONDS = 60.0  # a player may import a large framework


class Choice(NamedTuple):
    move: str
    score: Score | None = None  # the player's own opinion


class ComputerPlayer(ABC):
    """It costs nothing until `start`, and then plays one game after another until `close`."""

    process: PlayerProcess | None = None

    @abstractmethod
    def start(self, game: Game, seed: int) -> None:
        """Gets ready for a game, loading first if it is not running. It may raise a PlayerError."""

    def choose(self, game: Game, budget: Budget) -> Choice:
        """A legal move in its standard spelling, or a PlayerError."""
        text, score = self._propose(game, budget)
        try:
            return Choice(game.preview(text).move, score)
        except MoveError as error:
            raise BadMoveError(f"made the illegal move {quoted(text)}: {error}") from None

    @abstractmethod
    def _propose(self, game: Game, budget: Budget) -> Choice: ...

    def close(self) -> None:
        if self.process:
            close_all([self.process])


class RandomPlayer(ComputerPlayer):
    def start(self, game: Game, seed: int) -> None:
        self._rng = random.Random(seed)

    def _propose(self, game: Game, budget: Budget) -> Choice:
        return Choice(self._rng.choice(game.legal_moves()))


class EnginePlayer(ComputerPlayer):
    def __init__(self, level: float, seed: int | None = None) -> None:
        self._engine, self._seed = Engine(level, seed), seed

    def __reduce__(self) -> tuple[type["EnginePlayer"], tuple[float, int | None]]:
        """So that an environment can be copied with its opponent."""
        return EnginePlayer, (self._engine.level, self._seed)

    def start(self, game: Game, seed: int) -> None:
        self._seed = seed
        self._engine.new_game(game.rules, seed)

    def _propose(self, game: Game, budget: Budget) -> Choice:
        moves = game.legal_moves()
        if len(moves) == 1:
            return Choice(moves[0])
        found = self._engine.search(game, budget.seconds, budget.nodes)
        return Choice(found.move, found.score)
