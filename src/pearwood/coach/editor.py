"""Positions from pieces that someone has placed by hand."""

from collections.abc import Mapping

from pearwood.definition import Piece, definition_of
from pearwood.errors import PearwoodError
from pearwood.position import Position
from pearwood.rules import Rules
from pearwood.values import PLAYERS, Player


def sketch(rules: Rules, pieces: Mapping[str, Piece], turn: Player) -> Position:
    """A position to draw. Whether the game can stand so is for `Game` to say, when it reads it."""
    place = definition_of(rules).place_pieces
    if place is None:
        raise PearwoodError(f"{rules.title} has no editor")
    return Position.of(rules, (place(pieces), PLAYERS.index(turn), 0))
