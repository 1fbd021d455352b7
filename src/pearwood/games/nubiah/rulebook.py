"""Nubiah's rules in words."""

from pearwood.definition.rulebook import DECISIONS, Rulebook, cut_short
from pearwood.rules import Rules


def rulebook(rules: Rules) -> Rulebook:
    return Rulebook(
        aim="Be the first to have all nine of your tiles on the board.",
        rules=[
            "You hold three blanks and the tiles 1 to 6.† Light moves first.",
            "Push one tile in at either end of a lane. The lane slides along, and the far tile drops out.",
            "If the lane holds any tile of your opponent’s, even a blank, your pips in it plus your new tile "
            "must be more than theirs. The tile about to drop out still counts.†",
            "A plain pear-wood tile that drops out leaves the game. A player’s tile goes back to its owner’s "
            "hand, so pushing out your own tile with your last one is no win.†",
            f"You must move if you can. If you cannot, you {rules.switches['stuck']}.†",
            cut_short(rules, "no plain tile pushed out"),
        ],
        footnote=f"Nubiah is a game by Joachim Leitgeb. {DECISIONS}",
    )
