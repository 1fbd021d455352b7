"""The searches that a SearchRunner is handed. Jobs and their results can be pickled."""

import json
import threading
from collections import OrderedDict
from dataclasses import dataclass
from time import monotonic
from typing import Generic, TypeVar, cast

from pearwood.coach.commentary import annotated_record, as_data, score_data
from pearwood.coach.evaluation import affordable, best_lines
from pearwood.coach.hints import advise, hint
from pearwood.coach.review import Reviewer
from pearwood.engine import Engine
from pearwood.engine.levels import TOP_LEVEL
from pearwood.game import Game
from pearwood.position import Position
from pearwood.rules import Rules
from pearwood.service.data import BestLine, Hint, ReviewData, ScoreData

ENGINES_KEPT = 3  # at the top level, each with a hash table of 16 MB; the lower levels take 1.2 MB in all
REVIEW_SLICE_SECONDS = 0.25  # then other people's searches get their turn
_T = TypeVar("_T")


class EngineCache:
    """One worker's engines, which keep their hash tables from job to job."""

    def __init__(self) -> None:
        self._lower: dict[int, Engine] = {}
        self._top: OrderedDict[Rules, Engine] = OrderedDict()  # other rules would make one forget

    def get(self, level: int, rules: Rules) -> Engine:
        if level < TOP_LEVEL:
            engine = self._lower[level] = self._lower.get(level) or Engine(level)
        else:
            engine = self._top[rules] = self._top.get(rules) or Engine(level)
            self._top.move_to_end(rules)
            if len(self._top) > ENGINES_KEPT:
                self._top.popitem(last=False)
        engine.reseed()  # or it would answer a position alike in every game
        return engine


class SearchJob(Generic[_T]):
    @property
    def quick(self) -> bool:
        """Whether it takes only a moment, and so should not queue behind the others."""
        return False

    @property
    def affinity(self) -> str | None:
        """Jobs with the same affinity profit from each other's hash table, so one worker should get them."""
        return None

    def run(self, engines: EngineCache, stop: threading.Event) -> _T:
        raise NotImplementedError


@dataclass(frozen=True)
class MoveJob(SearchJob[str]):
    game_id: str
    game: Game
    level: int

    @property
    def quick(self) -> bool:
        return self.level < TOP_LEVEL

    @property
    def affinity(self) -> str:
        return self.game_id

    def run(self, engines: EngineCache, stop: threading.Event) -> str:
        return str(engines.get(self.level, self.game.rules).search(self.game, stop=stop).move)


@dataclass(frozen=True)
class HintJob(SearchJob[Hint]):
    start: Position
    moves: bytes  # a JSON array, which takes the sender no time to make however long the game is

    def run(self, engines: EngineCache, stop: threading.Event) -> Hint:
        game = Game.restore(self.start)
        for move in json.loads(self.moves):
            game.play(move)
        advice = hint(game, stop)
        return {"move": str(advice.move), "reason": advice.reason, "ply": game.ply_count}


@dataclass(frozen=True)
class BestLinesJob(SearchJob[list[BestLine]]):
    game: Game
    count: int
    nodes: int

    def run(self, engines: EngineCache, stop: threading.Event) -> list[BestLine]:
        return [
            {
                "line": list(map(str, line.line)),
                "score": cast(ScoreData, score_data(line)),
                "reason": advise(self.game, line).reason,
            }
            for line in best_lines(self.game, self.count, affordable(self.nodes), stop)
        ]


@dataclass(frozen=True)
class ReviewJob(SearchJob[Reviewer | ReviewData]):
    """One slice of a review. It gives the reviewer for the next slice, or else the finished review."""

    reviewer: Reviewer

    def run(self, engines: EngineCache, stop: threading.Event) -> Reviewer | ReviewData:
        until = monotonic() + REVIEW_SLICE_SECONDS
        while self.reviewer.step(stop):
            if stop.is_set() or monotonic() >= until:
                return self.reviewer
        review = self.reviewer.finish()
        whole = as_data(review) | {"game": review.game.rules.game, "record": annotated_record(review)}
        return cast(ReviewData, whole)
