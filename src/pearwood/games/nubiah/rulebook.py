"""Nubiah's rules in words."""

from typing import cast

from pearwood.definition.rulebook import DECISIONS, Rulebook, cut_short
from pearwood.games.nubiah.layout import SHORT_SET, TILE_SET
from pearwood.games.nubiah.rules import NubiahRules
from pearwood.messages import Message, msg, nmsg, sentences
from pearwood.rules import Rules

_STUCK = {
    "pass": msg("You must move if you can. If you cannot, you pass.†"),
    "lose": msg("You must move if you can. If you cannot, you lose.†"),
}


def rulebook(rules: Rules) -> Rulebook:
    tile_set = cast(NubiahRules, rules).tile_set
    stall = nmsg(
        "And it ends if the two players make {count} move between them with no plain tile pushed out.",
        "And it ends if the two players make {count} moves between them with no plain tile pushed out.",
        rules.stall,
    )
    return Rulebook(
        aim=_aim(tile_set),
        rules=[
            _hand(tile_set),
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


def _aim(tile_set: tuple[int, ...]) -> Message:
    if tile_set == TILE_SET:
        return msg("Be the first to have all nine of your tiles on the board.")
    return nmsg(
        "Be the first to have your {count} tile on the board.",
        "Be the first to have all {count} of your tiles on the board.",
        len(tile_set),
    )


def _hand(tile_set: tuple[int, ...]) -> Message:
    if tile_set == TILE_SET:
        return msg("You hold three blanks and the tiles 1 to 6.† Light moves first.")
    if tile_set == SHORT_SET:
        return msg("In this short game you hold one blank and the tiles 1 to 6. Light moves first.")
    held = nmsg(
        "In this game you hold {count} tile: {tiles}.",
        "In this game you hold {count} tiles: {tiles}.",
        len(tile_set),
        tiles=", ".join(map(str, tile_set)),
    )
    return sentences(held, msg("A 0 is a blank.") if 0 in tile_set else None, msg("Light moves first."))
