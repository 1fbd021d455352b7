"""A review in words: as a record with comments, and as plain data."""

from dataclasses import asdict
from typing import Any

from pearwood.coach.evaluation import Evaluation
from pearwood.coach.review import FAULTS, Judgement, Review
from pearwood.values import PLAYERS, other

_OURS = "Review: "  # marks the comments that a later review replaces


def label(review: Review, move: Judgement) -> str:
    """The move as a record numbers it: `12. 6@a2` or `12... 5@b5`."""
    dots = "." if move.player == "light" else "..."
    return f"{review.game.move_number(move.ply - 1)}{dots} {move.move}"


def remark(review: Review, move: Judgement) -> str:
    before, after = review.evaluations[move.ply - 1 : move.ply + 1]
    if move.verdict not in FAULTS:
        return f"{move.verdict.capitalize()}: {after}."
    turning = ", and the turning point" if move == review.turning_point else ""
    answer = f" {other(move.player).capitalize()}'s best answer {move.answer}." if move.answer else ""
    return f"{move.verdict.capitalize()}{turning}: from {before} to {after}. Better: {move.better}.{answer}"


def annotated_record(review: Review) -> str:
    """The game's record, with its own comments and one more after each move."""
    game = review.game.copy()
    game.tags.setdefault("Annotator", "Pearwood")
    for move in review.judgements:
        kept = [text for text in game.comments.get(move.ply, ()) if not text.startswith(_OURS)]
        game.comments[move.ply] = [*kept, _OURS + remark(review, move)]
    return game.record()


def as_data(review: Review) -> dict[str, Any]:
    game, turning_point = review.game, review.turning_point
    return {
        "rules": str(game.rules),
        "position": str(game.start),
        "result": game.outcome.result if game.outcome else "*",
        "score": score_data(review.evaluations[0]),
        "moves": [
            asdict(move) | {"score": score_data(review.evaluations[move.ply])} for move in review.judgements
        ],
        "turning_point": turning_point.ply if turning_point else None,
        "faults": {player: review.faults_of(player) for player in PLAYERS},
    }


def score_data(evaluation: Evaluation) -> dict[str, Any]:
    """Shaped like the scores of `pearwood analyse`, but always light's, and with `win_in` only if proven."""
    plies = len(evaluation.line) * (1 if evaluation.winner == "light" else -1)
    return {
        "player": "light",
        "chance": round(evaluation.chance, 4),
        "win_in": plies if evaluation.winner else None,
        "proven": evaluation.proven,
        "text": str(evaluation),
    }
