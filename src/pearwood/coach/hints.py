"""A good move, and why."""

import threading
from dataclasses import dataclass

from pearwood.coach.evaluation import Evaluation, affordable, evaluate
from pearwood.coach.reasons import reasons_for
from pearwood.errors import PearwoodError
from pearwood.game import Game
from pearwood.values import Move

HINT_NODES = 600_000
_MOST_REASONS = 2


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: str  # follows the move, as in "6@a2 shuts rank 2"

    def __str__(self) -> str:
        return f"{self.move} {self.reason}"


def hint(game: Game, stop: threading.Event | None = None) -> Advice:
    if game.outcome:
        raise PearwoodError(f"the game is over: {game.outcome}")
    return advise(game, evaluate(game, affordable(HINT_NODES), stop))


def advise(game: Game, evaluation: Evaluation) -> Advice:
    """The first move of the evaluation's line, with what the rules and the evaluation say for it."""
    move = evaluation.line[0]
    facts = reasons_for(game, move)
    reasons = list(facts.values())
    if evaluation.proven and not facts.keys() & {"ends_game", "only_move"}:
        reasons = [_proof(game, evaluation), *reasons]
    estimate = f"keeps the best chances that the search found ({evaluation})"
    return Advice(move, "; it ".join(reasons[:_MOST_REASONS]) or estimate)


def _proof(game: Game, evaluation: Evaluation) -> str:
    if evaluation.winner is None:
        return "holds a proven draw"
    if evaluation.winner == game.turn:
        return f"forces a win in {len(evaluation.line)}"
    return f"holds out longest, though {evaluation}"
