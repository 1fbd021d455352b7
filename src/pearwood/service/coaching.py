"""What the coach has found, as the pages want it."""

from pearwood.coach import commentary
from pearwood.coach.evaluation import Evaluation
from pearwood.coach.hints import Advice
from pearwood.coach.review import Judgement, Review
from pearwood.service import data
from pearwood.values import PLAYERS


def score_data(evaluation: Evaluation) -> data.ScoreData:
    text = evaluation.describe().data()
    return {"chance": round(evaluation.chance, 4), "proven": evaluation.proven, "text": text}


def advice_data(advice: Advice) -> data.AdviceData:
    return {"move": str(advice.move), "explanation": advice.explanation.data()}


def review_data(review: Review) -> data.ReviewData:
    game, turning_point = review.game, review.turning_point
    return {
        "game": game.rules.game,
        "rules": str(game.rules),
        "position": str(game.start),
        "score": score_data(review.evaluations[0]),
        "moves": [_reviewed_move(review, move) for move in review.judgements],
        "turning_point": turning_point.ply if turning_point else None,
        "faults": [commentary.fault_counts(review, player).data() for player in PLAYERS],
        "record": commentary.annotated_record(review).data(),
    }


def _reviewed_move(review: Review, move: Judgement) -> data.ReviewedMove:
    return {
        "ply": move.ply,
        "player": move.player,
        "move": str(move.move),
        "verdict": move.verdict,
        "headline": commentary.verdict(review, move).data(),
        "remarks": [remark.data() for remark in commentary.remarks(review, move)],
        "better": advice_data(move.better) if move.better else None,
        "score": score_data(review.evaluations[move.ply]),
    }
