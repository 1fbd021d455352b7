"""The searches that a SearchRunner is handed. Jobs and their results can be pickled."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from threading import Event
from time import monotonic
from typing import Generic, TypeVar

from pearwood.coach.evaluation import Evaluation, affordable, best_lines, evaluate
from pearwood.coach.hints import HINT_NODES, advise, hint
from pearwood.coach.judgement import judge
from pearwood.coach.refutation import refute
from pearwood.coach.review import Reviewer
from pearwood.definition.symmetry import twins_of
from pearwood.engine import Engine
from pearwood.engine.levels import TOP_LEVEL
from pearwood.game import Game
from pearwood.position import Position
from pearwood.rules import Rules
from pearwood.service.coaching import advice_data, refutation_data, review_data, score_data
from pearwood.service.data import BestLine, Hint, ReviewData, TriedMove
from pearwood.values import Move

ENGINES_KEPT = 3  # at the top level, each with a hash table of 16 MB
_LOWER_ENGINES_KEPT = 8  # each with 1 MB at most
REVIEW_SLICE_SECONDS = 0.25  # then other people's searches get their turn
_T = TypeVar("_T")


class EngineCache:
    """One worker's engines, which keep their hash tables from job to job."""

    def __init__(self, kept: int = ENGINES_KEPT) -> None:
        self._lower = lru_cache(_LOWER_ENGINES_KEPT)(Engine)
        self._top = lru_cache(kept)(lambda rules: Engine(TOP_LEVEL))  # other rules make one forget

    def get(self, level: float, rules: Rules) -> Engine:
        engine = self._lower(level) if level < TOP_LEVEL else self._top(rules)
        engine.reseed()  # or it would answer a position alike in every game
        return engine


@dataclass(frozen=True)
class SearchJob(Generic[_T]):
    run: Callable[[EngineCache, Event], _T]  # a partial of one of the functions below
    quick: bool = False  # it takes only a moment, and so should not queue behind the others
    affinity: str | None = None  # jobs with the same profit from one worker's hash table


def find_move(game: Game, level: float, engines: EngineCache, stop: Event) -> str:
    return str(engines.get(level, game.rules).search(game, stop=stop).move)


def find_hint(start: Position, moves: bytes, engines: EngineCache, stop: Event) -> Hint:
    """`moves` is a JSON array, which takes the sender no time to make however long the game is."""
    game = Game.restore(start)
    for move in json.loads(moves):
        game.play(move)
    return {**advice_data(hint(game, stop)), "ply": game.ply_count}


def find_best_lines(game: Game, count: int, nodes: int, engines: EngineCache, stop: Event) -> list[BestLine]:
    return [
        {
            "line": list(map(str, line.line)),
            "score": score_data(line),
            "explanation": advise(game, line).explanation.data(),
            "twins": list(map(str, twins_of(game, line.line[0]))),
        }
        for line in best_lines(game, count, affordable(nodes), stop)
    ]


def judge_try(
    game: Game, move: Move, best: Evaluation, only_move: bool, engines: EngineCache, stop: Event
) -> TriedMove:
    """With `only_move`, as in a puzzle, every other move is known to fail, though a search may not see it."""
    played = game.copy()
    played.play(move)
    after = evaluate(played, affordable(HINT_NODES), stop)
    refutation = judge(game, move, best, after, played.ply_count).refutation
    if only_move and not refutation and move != best.line[0] and after.winner != game.turn:
        refutation = refute(game, move, best, after)
    return {"holds": not refutation, "score": score_data(after), "refutation": refutation_data(refutation)}


def review_slice(reviewer: Reviewer, engines: EngineCache, stop: Event) -> Reviewer | ReviewData:
    """Gives the reviewer for the next slice, or else the finished review."""
    until = monotonic() + REVIEW_SLICE_SECONDS
    while reviewer.step(stop):
        if stop.is_set() or monotonic() >= until:
            return reviewer
    return review_data(reviewer.finish())
