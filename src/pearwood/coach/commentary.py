"""A review in words: as a record with comments, and as plain data."""

import re
import secrets
from typing import Any

from pearwood.coach.evaluation import Evaluation
from pearwood.coach.hints import Advice
from pearwood.coach.judgement import Judgement
from pearwood.coach.refutation import Refutation
from pearwood.coach.review import Review
from pearwood.coach.variations import LINE_SIGNATURE, add_line, remove_signed_lines
from pearwood.messages import Message, joined, msg, nmsg, sentences
from pearwood.movetext import SUFFIXES, comment_word
from pearwood.tree import GameNode
from pearwood.values import PLAYER_NAMES, PLAYERS, Player

_SIGNATURE = "Pearwood: "  # alike in every language, so that a later review can replace these comments
_SIGNATURES = (_SIGNATURE, LINE_SIGNATURE, "Review: ")  # saved records have any of these
_MARKS = {"inaccuracy": 6, "mistake": 2, "blunder": 4}  # ?!, ? and ??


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


def remarks(review: Review, move: Judgement, brief: bool = False) -> list[Message]:
    """What follows the verdict: how the game stands, and for a fault what was better and what it costs."""
    before, after = (evaluation.describe() for evaluation in review.evaluations[move.ply - 1 : move.ply + 1])
    if not move.better:
        return [msg("{Score}.", score=after)]
    swing = msg("Before it: {before}. After it: {after}.", before=before, after=after)
    return [swing, *alternatives(move, brief)]


def alternatives(move: Judgement, brief: bool = False) -> list[Message]:
    """The better move and the refutation, each with its reasons. If `brief`, a long one stands alone."""
    better, refutation = move.better, move.refutation
    if not better or not refutation:
        return []
    crowded = brief and refutation.cost not in (None, "proof")
    return [
        sentences(msg("{move} is better.", move=better.move), None if crowded else better.explanation),
        msg("Why not {move}? {Why}", move=move.move, why=refutation.explanation),
    ]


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
    """The record in the reader's language, with a comment on each move, and marks and lines for faults.

    The record's own annotations stay, and those of an earlier review go.
    """
    gap = secrets.token_hex(40)  # keeps a comment's place, on a line of its own
    comments: list[Message] = []

    def placed(signature: str, comment: Message) -> str:
        comments.append(comment)
        return f"{signature}{gap}{len(comments) - 1}{gap}"

    root = GameNode(review.game)
    root.tags.setdefault("Annotator", "Pearwood")
    remove_signed_lines(root)
    nodes, written, beyond_end = [root, *root.mainline()], set[GameNode](), []
    for move in review.judgements:
        node = nodes[move.ply]
        mark = _mark_anew(node, move)
        node.comments.append(
            placed(_SIGNATURE, sentences(verdict(review, move), *remarks(review, move))) + mark
        )
        if refutation := move.refutation:
            name = label(review, move)
            better = placed(LINE_SIGNATURE, msg("This line is better than {move}.", move=name))
            add_line(nodes[move.ply - 1], refutation.better_line, better, written)
            answer = placed(LINE_SIGNATURE, msg("This is what {move} allows.", move=name))
            if rest := add_line(node, refutation.line, answer, written):
                # Moves after the last would be read as played, so the variation gives that one again.
                beyond_end.append((review.game.moves[-1], *rest, comment_word(answer)))
    game = root.mainline_game()
    if beyond_end:
        game.side_lines.setdefault(game.ply_count, []).extend(beyond_end)
    parts = re.split(f"{gap}([0-9]+){gap}", game.record())
    return joined("", [comments[int(part)] if index % 2 else part for index, part in enumerate(parts)])


def _mark_anew(node: GameNode, move: Judgement) -> str:
    """Clears an earlier review off a move and marks it anew. Returns the end of its comment, such as " [??]".

    That tells a review's mark from one of the record's own, beside which it adds none.
    """
    earlier = tuple(text for text in node.comments if text.startswith(_SIGNATURES))
    node.comments = [text for text in node.comments if text not in earlier]
    for mark in set(node.marks) & SUFFIXES.keys():
        if any(text.endswith(f" [{SUFFIXES[mark]}]") for text in earlier):
            node.marks.remove(mark)
    if move.verdict not in _MARKS or SUFFIXES.keys() & node.marks:
        return ""
    node.marks.insert(0, _MARKS[move.verdict])
    return f" [{SUFFIXES[node.marks[0]]}]"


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
    """Shaped like the scores of `pearwood analyse`, but always light's, and with `win_in` only if exact."""
    plies = len(evaluation.line) * (1 if evaluation.winner == "light" else -1)
    return {
        "player": "light",
        "chance": round(evaluation.chance, 4),
        "win_in": plies if evaluation.winner and evaluation.exact else None,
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
        "refutation": _refutation_data(move.refutation) if move.refutation else None,
        "score": score_data(after),
    }


def _advice_data(advice: Advice | None) -> dict[str, str] | None:
    return {"move": advice.move, "reason": advice.reason} if advice else None


def _refutation_data(refutation: Refutation) -> dict[str, Any]:
    lines = {"line": list(refutation.line), "better_line": list(refutation.better_line)}
    return lines | {"cost": refutation.cost, "reason": refutation.reason}
