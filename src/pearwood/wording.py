"""The sentences that say how a game stands. The terminal prints the brief ones, and the app the full."""

from pearwood.position import Position
from pearwood.values import Outcome, other

STALL_WARNING_PLIES = 10

_BRIEF_WINS = {"goal": "", "stuck": ": the other side has no move", "time": " on time"}
_CUT_SHORT = {
    "deadlock": "Neither player can move.",
    "repetition": "The same position has come round too often.",
    "stall": "Too many moves have gone by without progress.",
}
_ENDINGS = {  # with a loser, and with none
    "stuck": ("{loser} has no move.", ""),
    "resignation": ("{loser} resigned.", ""),
    "agreement": ("The players agreed on it.", "The players agreed on it."),
    "time": ("{loser} ran out of time.", "Time ran out."),
    "forfeit": ("{loser} forfeited the game.", "Both players forfeited the game."),
}


def status(position: Position, outcome: Outcome | None, occurrences: int) -> str:
    """Whose turn it is, with any warning; or who has won, and how."""
    if outcome is None:
        return f"{position.turn.capitalize()} to move. {warning(position, occurrences, brief=True)}".rstrip()
    view, winner, reason = position.rules.view(), outcome.winner, outcome.reason
    if winner:
        how = {**_BRIEF_WINS, **view.brief_wins}.get(reason, f" by {reason}")
        sentence = f"{winner.capitalize()} wins{how}"
    else:
        sentence = "A draw" if reason == "goal" else f"A draw by {reason}"
    tally = view.tally(position, reason)
    return f"{sentence}{f', {tally}' if tally else ''} ({outcome.result})."


def ending(position: Position, outcome: Outcome, with_sums: bool = True) -> str:
    """Why a game ended in `position`. `with_sums` adds up a score piece by piece."""
    view, reason = position.rules.view(), outcome.reason
    if reason in _CUT_SHORT:
        return f"{_CUT_SHORT[reason]} {view.cut_short_score(position)}".rstrip()
    if reason not in _ENDINGS:
        return view.ending(position, outcome, with_sums)
    lost, drawn = _ENDINGS[reason]
    return lost.format(loser=other(outcome.winner).capitalize()) if outcome.winner else drawn


def warning(position: Position, occurrences: int, repeating: str | None = None, brief: bool = False) -> str:
    """A word as stall or repetition draws near, or "". `repeating` is a move that would end the game so."""
    rules = position.rules
    left = rules.stall - position.quiet
    if rules.stall and left <= STALL_WARNING_PLIES and (position.quiet or not brief):
        if brief:
            return f"{left} more quiet {'ply ends' if left == 1 else 'plies end'} the game."
        return f"{left} more turn{'s' * (left != 1)} without progress and the game {_ends(position)}."
    if occurrences > 1 and occurrences + 1 == rules.repeat:
        if brief:
            return "If this position returns once more, the game ends."
        return f"This position has stood {occurrences} times. Once more and the game {_ends(position)}."
    return f"If {repeating} repeats the position again, the game {_ends(position)}." if repeating else ""


def _ends(position: Position) -> str:
    return "ends and is scored" if position.new_board().scored else "is drawn"
