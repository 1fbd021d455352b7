"""What the coach has found, as the pages want it."""

from pearwood.coach import commentary
from pearwood.coach.evaluation import Evaluation
from pearwood.coach.hints import Advice
from pearwood.coach.judgement import Judgement
from pearwood.coach.refutation import Refutation
from pearwood.coach.review import Review
from pearwood.definition.symmetry import twins_of
from pearwood.game import Game
from pearwood.service import data
from pearwood.values import PLAYERS


def score_data(evaluation: Evaluation) -> data.ScoreData:
    text = evaluation.describe().data()
    return {"chance": round(evaluation.chance, 4), "proven": evaluation.proven, "text": text}


def advice_data(advice: Advice) -> data.AdviceData:
    return {"move": str(advice.move), "explanation": advice.explanation.data()}


def refutation_data(refutation: Refutation | None) -> data.RefutationData | None:
    if not refutation:
        return None
    return {"line": list(map(str, refutation.line)), "explanation": refutation.explanation.data()}


def review_data(review: Review) -> data.ReviewData:
    game, turning_point = review.game, review.turning_point
    cursor, moves = Game(position=game.start), []
    for move in review.judgements:
        moves.append(_reviewed_move(review, move, cursor))
        cursor.play(move.move)
    return {
        "game": game.rules.game,
        "rules": str(game.rules),
        "position": str(game.start),
        "score": score_data(review.evaluations[0]),
        "moves": moves,
        "turning_point": turning_point.ply if turning_point else None,
        "faults": [commentary.fault_counts(review, player).data() for player in PLAYERS],
        "record": commentary.annotated_record(review).data(),
    }


def _reviewed_move(review: Review, move: Judgement, before: Game) -> data.ReviewedMove:
    return {
        "ply": move.ply,
        "player": move.player,
        "move": str(move.move),
        "verdict": move.verdict,
        "headline": commentary.verdict(review, move).data(),
        "remarks": [remark.data() for remark in commentary.remarks(review, move, brief=True)],
        "better": advice_data(move.better) if move.better else None,
        "best": _best_play(review.evaluations[move.ply - 1]) if move.better else None,
        "better_line": list(map(str, move.refutation.better_line)) if move.refutation else [],
        "refutation": refutation_data(move.refutation),
        "twins": list(map(str, twins_of(before, move.move))) if move.better else [],
        "score": score_data(review.evaluations[move.ply]),
    }


def _best_play(evaluation: Evaluation) -> data.BestPlay:
    line = list(map(str, evaluation.line))
    return {"line": line, "chance": evaluation.chance, "proven": evaluation.proven, "exact": evaluation.exact}
