"""How a game is put into numbers for learning agents. Each game describes its own; envs/ does the rest."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from pearwood.rules import Rules

Mark: TypeAlias = tuple[int, int, int]  # row, column, plane


class Plane(NamedTuple):
    name: str
    mine: bool | None = None  # whose piece it shows, if it shows a piece
    pips: int = 0  # on top of that piece
    in_hand: bool = False  # whether it counts such pieces in a hand


class SymmetrySpec(NamedTuple):
    """A symmetry, as where it takes each mark and each action other than the pass."""

    name: str
    mark: Callable[[int, int, int], Mark]
    action: Callable[[int], int]
    real: bool = True  # whether the image of a position is one that the real pieces can make


class EncodingSpec(NamedTuple):
    side: int  # squares along an edge
    planes: Sequence[Plane]
    actions: int  # without the pass, which comes last
    # For a side: the action of each move's code.
    moves: Callable[[int], Iterable[tuple[int, int]]]
    # For a viewer's side: each piece (square << 6 | cell), the up to three marks that it sets,
    # and the plane of the hand that it has left, or -1.
    pieces: Callable[[int], Iterable[tuple[int, Sequence[Mark], int]]]
    symmetries: Sequence[SymmetrySpec]  # the identity first
    full_hand: Callable[[Rules], Sequence[int]] = lambda rules: ()  # the pips that each player starts with
    # For a side and an action other than the pass: what it would do, whether or not it is legal.
    describe: Callable[[int, int], str] = lambda side, action: f"action {action}"


IDENTITY = SymmetrySpec("identity", lambda row, column, plane: (row, column, plane), lambda action: action)
