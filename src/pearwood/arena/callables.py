"""A function as a player: what it is given, and what it may return."""

import inspect
import os
import sysconfig
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from numbers import Real
from typing import Any, TypeAlias

from pearwood.arena.errors import PlayerError
from pearwood.arena.player import Choice, ComputerPlayer
from pearwood.arena.time_control import Budget
from pearwood.engine import Score, SearchResult
from pearwood.engine.levels import FULL_STRENGTH_SECONDS
from pearwood.game import Game
from pearwood.values import Player

Chooser: TypeAlias = Callable[..., object]
_BUDGET = ("seconds", "nodes", "clock")
# A crash is placed in the player's own code.
_LIBRARIES = (
    *map(sysconfig.get_path, ("stdlib", "purelib")),
    os.path.dirname(os.path.dirname(__file__)),
    "<frozen",
)


class CallablePlayer(ComputerPlayer):
    """It runs in this process, so nothing can stop it while it thinks."""

    def __init__(self, function: Chooser) -> None:
        self._function = function
        self._asks = _budget_parameters(function)

    def start(self, game: Game, seed: int) -> None:
        """There is nothing to load, and the process's random numbers are its owner's."""

    def _propose(self, game: Game, budget: Budget) -> Choice:
        try:
            return self.call(game, budget)
        except (Exception, SystemExit) as error:
            raise PlayerError(f"crashed with {describe_crash(error)}") from error

    def call(self, game: Game, budget: Budget) -> Choice:
        told: dict[str, Any] = {}
        for name, required in self._asks.items():
            if (value := getattr(budget, name)) is not None or required:
                told[name] = FULL_STRENGTH_SECONDS if value is None and name == "seconds" else value
        return _choice(self._function(game.copy(), **told), game.turn)


def describe_crash(error: BaseException) -> str:
    text = f"{type(error).__name__}: {str(error)[:300]}"
    if isinstance(error, SyntaxError) and error.filename:  # which names its place itself
        return text
    frames = traceback.extract_tb(error.__traceback__)
    place = next((one for one in reversed(frames) if not one.filename.startswith(_LIBRARIES)), frames[-1])
    return f"{text} ({os.path.basename(place.filename)}, line {place.lineno})"


def _budget_parameters(function: Chooser) -> dict[str, bool]:
    """Those that it names after the game, each with whether it is required. A `partial` keeps what it set."""
    bound = function.keywords if isinstance(function, partial) else {}
    with suppress(TypeError, ValueError):  # some built-in functions have no signature
        _, *parameters = inspect.signature(function).parameters.values()
        return {
            each.name: each.default is each.empty
            for each in parameters
            if each.name in _BUDGET
            and each.name not in bound
            and each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)
        }
    return {}


def _choice(answer: object, turn: Player) -> Choice:
    score: object = None
    if isinstance(answer, SearchResult):
        return Choice(answer.move, answer.score)
    if isinstance(answer, tuple) and len(answer) == 2:
        answer, score = answer
    if isinstance(score, Real) and 0 <= float(score) <= 1:
        score = Score(turn, float(score))
    if not isinstance(score, Score | None):
        raise ValueError("beside a move goes a Score, or a chance from 0 to 1")
    return Choice(str(answer)[:300], score)
