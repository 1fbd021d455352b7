"""An immutable position. Each game adds the ways to look at its own pieces."""

from pearwood.compiled.board import Board
from pearwood.rules import Rules
from pearwood.values import PLAYERS, Key, Player, State


class Position:
    """The pieces, the player to move and the quiet count. `str` gives the position text."""

    __slots__ = ("_rules", "_state")

    def __init__(self, rules: Rules, state: State) -> None:
        self._rules = rules
        self._state = state

    @staticmethod
    def of(rules: Rules, state: State) -> "Position":
        """One of the game's own type. Nothing checks the state."""
        position: Position = rules.position_type(rules, state)
        return position

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def turn(self) -> Player:
        return PLAYERS[self._state[1]]

    @property
    def quiet(self) -> int:
        return self._state[2]

    @property
    def state(self) -> State:
        return self._state

    @property
    def key(self) -> Key:
        return self._state[:2]

    def new_board(self) -> Board:
        """A compiled board of its own, set up in this position."""
        board = self._rules.new_board()
        board.load(*self._state)
        return board

    def __str__(self) -> str:
        return f"{self._rules.write_cells(self._state[0])} {self.turn[0]} {self.quiet}"

    def _repr_svg_(self) -> str:
        return self._rules.view().svg(self, ())

    def __repr__(self) -> str:
        return f"<Position {self._rules}: {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and (self._rules, self._state) == (other._rules, other._state)

    def __hash__(self) -> int:
        return hash(self._state)

    def __reduce__(self) -> tuple[type["Position"], tuple[Rules, State]]:
        return type(self), (self._rules, self._state)
