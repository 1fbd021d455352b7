"""A review in words: as a record with comments, and as plain data."""

import secrets
from typing import Any

from pearwood.coach.evaluation import Evaluation
from pearwood.coach.hints import Advice
from pearwood.coach.review import Judgement, Review
from pearwood.messages import Message, joined, msg, nmsg, sentences
from pearwood.values import PLAYER_NAMES, PLAYERS, Player, other

_MARK = "Pearwood: "  # alike in every language, so that a later review can replace these comments
_MARKS = (_MARK, "Review: ")  # saved records have either


def label(review: Review, move: Judgement) -> str:
    """The move as a record numbers it: `12. 6@a2` or `12... 5@b5`."""
    dots = "." if move.player == "light" else "..."
    return f"{review.game.move_number(move.ply - 1)}{dots} {move.move}"


def verdict(review: Review, move: Judgement) -> Message:
    name = label(review, move)
    verdicts = {
        "forced": msg("{move} was forced.", move=name),
        "best": msg("{move} is best.", move=name),
        "good": msg("{move} is good.", move=name),
        "inaccuracy": msg("{move} is an inaccuracy.", move=name),
        "mistake": msg("{move} is a mistake.", move=name),
        "blunder": msg("{move} is a blunder.", move=name),
    }
    turning = msg("It is the turning point.") if move == review.turning_point else None
    return sentences(verdicts[move.verdict], turning)


def remarks(review: Review, move: Judgement) -> list[Message]:
    """What follows the verdict: how the game stands, and for a fault what was better."""
    before, after = (evaluation.describe() for evaluation in review.evaluations[move.ply - 1 : move.ply + 1])
    if not move.better:
        return [msg("{Score}.", score=after)]
    swing = msg("Before it: {before}. After it: {after}.", before=before, after=after)
    return [swing, *alternatives(move)]


def alternatives(move: Judgement) -> list[Message]:
    """The better move and the best answer, each with its reasons."""
    found = []
    if better := move.better:
        found.append(sentences(msg("{move} is better.", move=better.move), better.explanation))
    if answer := move.answer:
        opponent = PLAYER_NAMES[other(move.player)]
        reply = msg("{Player}'s best answer is {move}.", player=opponent, move=answer.move)
        found.append(sentences(reply, answer.explanation))
    return found


def fault_counts(review: Review, player: Player) -> Message:
    faults = review.faults_of(player)
    return msg(
        "{Player}: {inaccuracies}, {mistakes}, {blunders}.",
        player=PLAYER_NAMES[player],
        inaccuracies=nmsg("{count} inaccuracy", "{count} inaccuracies", faults["inaccuracy"]),
        mistakes=nmsg("{count} mistake", "{count} mistakes", faults["mistake"]),
        blunders=nmsg("{count} blunder", "{count} blunders", faults["blunder"]),
    )


def annotated_record(review: Review) -> Message:
    """The game's record, with its own comments and one more after each move, in the reader's language."""
    game = review.game.copy()
    game.tags.setdefault("Annotator", "Pearwood")
    gap = secrets.token_hex(40)  # keeps a comment's place, on a line of its own
    for move in review.judgements:
        kept = [text for text in game.comments.get(move.ply, ()) if not text.startswith(_MARKS)]
        game.comments[move.ply] = [*kept, _MARK + gap]
    *texts, rest = game.record().split(gap)
    comments = (sentences(verdict(review, move), *remarks(review, move)) for move in review.judgements)
    return joined("", [*(joined("", pair) for pair in zip(texts, comments, strict=True)), rest])


def as_data(review: Review) -> dict[str, Any]:
    """For programs."""
    game, turning_point = review.game, review.turning_point
    return {
        "rules": str(game.rules),
        "position": str(game.start),
        "result": game.outcome.result if game.outcome else "*",
        "score": score_data(review.evaluations[0]),
        "moves": [_move_data(move, review.evaluations[move.ply]) for move in review.judgements],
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


def _move_data(move: Judgement, after: Evaluation) -> dict[str, Any]:
    return {
        "ply": move.ply,
        "player": move.player,
        "move": move.move,
        "verdict": move.verdict,
        "drop": move.drop,
        "better": _advice_data(move.better),
        "answer": _advice_data(move.answer),
        "score": score_data(after),
    }


def _advice_data(advice: Advice | None) -> dict[str, str] | None:
    return {"move": advice.move, "reason": advice.reason} if advice else None
