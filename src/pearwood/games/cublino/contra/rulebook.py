"""Contra's rules in words."""

from pearwood.definition.rulebook import DECISIONS, Rulebook, cut_short
from pearwood.games.cublino.rulebook import dice_rules, stall_rule
from pearwood.messages import msg
from pearwood.rules import Rules

_BATTLES = {
    "surround": [
        msg(
            "A die with two or more opposing dice next to it is contested. Its owner adds up its top face "
            "and those of their own dice next to it; the opponent adds up theirs next to it."
        ),
        msg("The die is removed if its owner’s total is lower. A tie removes nothing.†"),
        msg(
            "Every tip is followed by one round of battles over the whole board.† All are decided before "
            "any die leaves."
        ),
    ],
    "contact": [
        msg(
            "The die that moved fights each opposing die next to it. The attack is the top faces of all the "
            "mover’s dice next to that die; the defence is those of all opposing dice next to the one that "
            "moved."
        ),
        msg(
            "A higher attack removes the opposing die, a higher defence the die that moved, and a tie "
            "nothing."
        ),
    ],
}
_ARRIVALS = {
    "instant": msg("A die on the far row wins at once.†"),
    "survive": msg("A die on the far row wins if it survives that move’s battles.†"),
}


def rulebook(rules: Rules) -> Rulebook:
    return Rulebook(
        aim=msg("Be the first to get one die to the far row."),
        rules=[
            *dice_rules(rules),
            msg("A move is one tip. There are no jumps. With no move, you pass.†"),
            *_BATTLES[rules.switches["battle"]],
            _ARRIVALS[rules.switches["arrival"]],
            msg("A player with no dice loses. If both lose their last together, it is a draw.†"),
            cut_short(rules, stall_rule(rules)),
        ],
        footnote=DECISIONS,
    )
