"""The sentences that say how a game stands, in the terminal and in the app."""

from pearwood.messages import Message, msg, nmsg, sentences
from pearwood.position import Position
from pearwood.values import PLAYER_NAMES, Outcome, moves_in, other

STALL_WARNING_PLIES = 10

_CUT_SHORT = {
    "deadlock": msg("Neither player can move."),
    "repetition": msg("The same position has come round too often."),
    "stall": msg("Too many moves have gone by without progress."),
}
_DRAWN = {"time": msg("Time ran out."), "forfeit": msg("Both players forfeited the game.")}


def status(position: Position, outcome: Outcome | None, occurrences: int) -> Message:
    """Whose turn it is, with any warning; or who has won, and how."""
    if outcome is None:
        turn = msg("{Player} to move.", player=PLAYER_NAMES[position.turn])
        return sentences(turn, warning(position, occurrences))
    if outcome.winner:
        verdict = msg("{Player} wins ({result}).", player=PLAYER_NAMES[outcome.winner], result=outcome.result)
    else:
        verdict = msg("A draw ({result}).", result=outcome.result)
    return sentences(verdict, ending(position, outcome, with_sums=False))


def ending(position: Position, outcome: Outcome, with_sums: bool = True) -> Message:
    """Why a game ended in `position`. `with_sums` adds up a score piece by piece."""
    view, reason = position.rules.view(), outcome.reason
    if reason in _CUT_SHORT:
        return sentences(_CUT_SHORT[reason], view.cut_short_score(position))
    if reason == "agreement":
        return msg("The players agreed on it.")
    if reason == "adjudication":
        return msg("An arbiter decided it.")
    endings = _DRAWN
    if outcome.winner:
        loser = PLAYER_NAMES[other(outcome.winner)]
        endings = {
            "stuck": msg("{Player} has no move.", player=loser),
            "resignation": msg("{Player} resigned.", player=loser),
            "time": msg("{Player} ran out of time.", player=loser),
            "forfeit": msg("{Player} forfeited the game.", player=loser),
        }
    return endings.get(reason) or view.ending(position, outcome, with_sums)


def warning(position: Position, occurrences: int, repeating: str | None = None) -> Message | None:
    """A word as stall or repetition draws near. `repeating` is a move that would end the game so."""
    rules = position.rules
    left = rules.stall - position.quiet
    if rules.stall and left <= STALL_WARNING_PLIES:
        danger = nmsg(
            "Without progress, the game ends within {count} move.",
            "Without progress, the game ends within {count} moves.",
            moves_in(left),
        )
    elif occurrences > 1 and occurrences + 1 == rules.repeat:
        danger = msg("If this position comes up once more, the game ends.")
    elif repeating:
        danger = msg("{move} would repeat the position again, and end the game.", move=repeating)
    else:
        return None
    scored = position.new_board().scored
    return sentences(danger, msg("The points then decide.") if scored else msg("It is then a draw."))
