"""Nubiah's rules in words."""

from pearwood.definition.rulebook import DECISIONS, Rulebook, cut_short
from pearwood.messages import msg, nmsg, sentences
from pearwood.rules import Rules

_STUCK = {
    "pass": msg("You must move if you can. If you cannot, you pass.†"),
    "lose": msg("You must move if you can. If you cannot, you lose.†"),
}


def rulebook(rules: Rules) -> Rulebook:
    stall = nmsg(
        "And it ends if the two players make {count} move between them with no plain tile pushed out.",
        "And it ends if the two players make {count} moves between them with no plain tile pushed out.",
        rules.stall,
    )
    return Rulebook(
        aim=msg("Be the first to have all nine of your tiles on the board."),
        rules=[
            msg("You hold three blanks and the tiles 1 to 6.† Light moves first."),
            msg(
                "Push one tile in at either end of a lane. The lane slides along, and the far tile drops out."
            ),
            msg(
                "If the lane holds any tile of your opponent’s, even a blank, your pips in it plus your new "
                "tile must be more than theirs. The tile about to drop out still counts.†"
            ),
            msg(
                "A plain pear-wood tile that drops out leaves the game. A player’s tile goes back to its "
                "owner’s hand, so pushing out your own tile with your last one is no win.†"
            ),
            _STUCK[rules.switches["stuck"]],
            cut_short(rules, stall),
        ],
        footnote=sentences(msg("Nubiah is a game by Joachim Leitgeb."), DECISIONS),
    )
