"""Nubiah, Cublino Pur and Cublino Contra. The names in `__all__` are the library's public surface."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from pearwood.compiled.board import COMPILED
from pearwood.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    MoveError,
    PearwoodError,
    PositionError,
    RecordError,
    RecordWarning,
    RulesError,
    UnreadableFileError,
    UnreadableMoveError,
)
from pearwood.game import Game, Ply, perft
from pearwood.games.cublino.contra.battle import Battle
from pearwood.games.cublino.die import Die
from pearwood.games.cublino.position import CublinoPosition, Jump, Tip
from pearwood.games.cublino.pur.position import PurPosition
from pearwood.games.nubiah.position import Lane, NubiahPosition, Push, Slide, Tile
from pearwood.position import Position
from pearwood.rules import Rules
from pearwood.values import Move, Outcome

if TYPE_CHECKING:
    from pearwood.arena.api import run_match
    from pearwood.coach.hints import Advice, hint
    from pearwood.coach.judgement import Judgement
    from pearwood.coach.review import Review, review
    from pearwood.engine import Engine, Proof, Score, SearchResult, Variation, evaluate, solve
    from pearwood.record.reader import read_games
    from pearwood.tree import GameNode
else:
    # These and the engine load on first use, since they would double the time of the import.
    _HOMES = {
        "Advice": "coach.hints",
        "GameNode": "tree",
        "Judgement": "coach.judgement",
        "Review": "coach.review",
        "hint": "coach.hints",
        "read_games": "record.reader",
        "review": "coach.review",
        "run_match": "arena.api",
    }

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'pearwood' has no attribute {name!r}")
        home = f"pearwood.{_HOMES.get(name, 'engine')}"
        value = globals()[name] = getattr(_import_module(home), name)
        return value

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "COMPILED",
    "Advice",
    "AmbiguousMoveError",
    "Battle",
    "CublinoPosition",
    "Die",
    "Engine",
    "Game",
    "GameNode",
    "IllegalMoveError",
    "Judgement",
    "Jump",
    "Lane",
    "Move",
    "MoveError",
    "NubiahPosition",
    "Outcome",
    "PearwoodError",
    "Ply",
    "Position",
    "PositionError",
    "Proof",
    "PurPosition",
    "Push",
    "RecordError",
    "RecordWarning",
    "Review",
    "Rules",
    "RulesError",
    "Score",
    "SearchResult",
    "Slide",
    "Tile",
    "Tip",
    "UnreadableFileError",
    "UnreadableMoveError",
    "Variation",
    "evaluate",
    "hint",
    "perft",
    "read_games",
    "review",
    "run_match",
    "solve",
]
