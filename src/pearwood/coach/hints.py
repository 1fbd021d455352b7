"""A good move, and why."""

import threading
from dataclasses import dataclass

from pearwood.coach.evaluation import Evaluation, affordable, evaluate
from pearwood.coach.reasons import reasons_for
from pearwood.engine.conversion import checked_game
from pearwood.errors import PearwoodError, quoted
from pearwood.game import Game
from pearwood.messages import Message, msg, nmsg, sentences
from pearwood.values import PLAYER_NAMES, Move, game_over, moves_in

HINT_NODES = 600_000
_MOST_REASONS = 2


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: str  # for programs, in English and in plies. It follows the move, as in "6@a2 shuts rank 2"
    explanation: Message  # the same for players, in sentences

    def __str__(self) -> str:
        return f"{self.move} {self.reason}"


def hint(game: Game, stop: threading.Event | None = None) -> Advice:
    """A good move for the player to move, and up to two reasons for it."""
    if outcome := checked_game(game).outcome:
        raise PearwoodError(game_over(outcome))
    if stop is not None and not callable(getattr(stop, "is_set", None)):
        raise PearwoodError(f"stop must be a threading.Event, not {quoted(stop)}")
    return advise(game, evaluate(game, affordable(HINT_NODES), stop))


def advise(
    game: Game, evaluation: Evaluation, unlike: Move | None = None, otherwise: Message | None = None
) -> Advice:
    """The first move of the evaluation's line, with what the rules and the evaluation say for it.

    What is as true of the move `unlike` is left out. If nothing is left, `otherwise` is the reason.
    """
    move = evaluation.line[0]
    facts = reasons_for(game, move)
    for shared in reasons_for(game, unlike).keys() - {"ends_game"} if unlike else ():
        facts.pop(shared, None)
    reasons = [(_clause(fact), fact) for fact in facts.values()]
    # Of a lost game, only an exact proof says which move holds out longest.
    told = evaluation.exact or evaluation.winner == game.turn
    if evaluation.proven and told and not facts.keys() & {"ends_game", "only_move"}:
        reasons.insert(0, _proof(game, evaluation))
    if not reasons:
        estimate = otherwise or msg(
            "It keeps the best chances that the search found ({score}).", score=evaluation.describe()
        )
        reasons = [(_clause(estimate), estimate)]
    clauses, explanations = zip(*reasons[:_MOST_REASONS], strict=True)
    return Advice(move, "; it ".join(clauses), sentences(*explanations))


def _proof(game: Game, evaluation: Evaluation) -> tuple[str, Message]:
    if evaluation.winner is None:
        return "holds a proven draw", msg("It holds a proven draw.")
    if (plies := evaluation.plies) is None:
        return "forces a win", msg("It forces a win.")
    if evaluation.winner == game.turn:
        win = nmsg("It forces a win in {count} move.", "It forces a win in {count} moves.", moves_in(plies))
        return f"forces a win in {plies}", win
    loss = nmsg(
        "It holds out longest, though {player} wins in {count} move.",
        "It holds out longest, though {player} wins in {count} moves.",
        moves_in(plies),
        player=PLAYER_NAMES[evaluation.winner],
    )
    return f"holds out longest, though {evaluation}", loss


def _clause(reason: Message) -> str:
    return str(reason).removeprefix("It ").removesuffix(".")
