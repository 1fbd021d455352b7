"""Pur's rules in words."""

from pearwood.definition.rulebook import DECISIONS, Rulebook, cut_short
from pearwood.games.cublino.rulebook import dice_rules, stall_rule
from pearwood.messages import msg, sentences
from pearwood.rules import Rules


def rulebook(rules: Rules) -> Rulebook:
    turns = rules.switches["jump-turn"] == "on"
    if rules.switches["tip-jump"] == "on":
        move = msg("A move is one tip, or a chain of jumps, or a tip and then a chain.")
    else:
        move = msg("A move is one tip or a chain of jumps, not both.")
    chain = msg(
        "A chain may turn corners and stop at any point, but never visits a square twice. With no move, you "
        "pass.†"
    )
    scored = msg(
        "It is then scored as it stands, and each opposing die still on its starting row scores 6 for you.†"
    )
    return Rulebook(
        aim=msg("Get your dice to the far row with as many pips on top as you can."),
        rules=[
            *dice_rules(rules),
            msg(
                "A jump crosses one neighbouring die of either colour, onto the empty square behind it. "
                "Nothing is captured.†"
            ),
            msg("Every jump turns the die over, by a half turn.")
            if turns
            else msg("A jump does not turn the die."),
            sentences(move, chain),
            msg(
                "The game ends when one player has all seven dice on the far row. Both add up the top faces "
                "of their dice that have arrived, and the higher score wins, whoever finished. Equal scores "
                "draw.†"
            ),
            cut_short(rules, stall_rule(rules), scored),
        ],
        footnote=DECISIONS,
    )
