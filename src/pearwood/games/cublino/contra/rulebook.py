"""Contra's rules in words."""

from pearwood.definition.rulebook import DECISIONS, Rulebook, cut_short
from pearwood.games.cublino.rulebook import NO_PROGRESS, dice_rules
from pearwood.rules import Rules

_BATTLES = {
    "surround": [
        "A die with two or more opposing dice next to it is contested. Its owner adds up its top face and "
        "those of their own dice next to it; the opponent adds up theirs next to it.",
        "The die is removed if its owner’s total is lower. A tie removes nothing.†",
        "Every tip is followed by one round of battles over the whole board.† "
        "All are decided before any die leaves.",
    ],
    "contact": [
        "The die that moved fights each opposing die next to it. The attack is the top faces of all the "
        "mover’s dice next to that die; the defence is those of all opposing dice next to the one that "
        "moved.",
        "A higher attack removes the opposing die, a higher defence the die that moved, and a tie nothing.",
    ],
}


def rulebook(rules: Rules) -> Rulebook:
    when = "if it survives that move’s battles" if rules.switches["arrival"] == "survive" else "at once"
    return Rulebook(
        aim="Be the first to get one die to the far row.",
        rules=[
            *dice_rules(rules),
            "A move is one tip. There are no jumps. With no move, you pass.†",
            *_BATTLES[rules.switches["battle"]],
            f"A die on the far row wins {when}.†",
            "A player with no dice loses. If both lose their last together, it is a draw.†",
            cut_short(rules, NO_PROGRESS),
        ],
        footnote=DECISIONS,
    )
