"""A game with its switches set, and what a game supplies beside its compiled board."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar

from pearwood.compiled.board import Board
from pearwood.errors import IllegalMoveError, PositionError, RulesError, UnreadableMoveError, quoted
from pearwood.values import PASS_MOVE, Event, Move, State

if TYPE_CHECKING:
    from pearwood.drawing.view import View

_LONG_DASHES = "‐‑‒–—―−"
DASHES = dict.fromkeys(map(ord, _LONG_DASHES), "-")  # for str.translate
DASH = f"[-{_LONG_DASHES}]"  # for patterns
_LONGEST_TEXT = 400


@dataclass(frozen=True)
class Switch:
    name: str
    default: str
    values: Sequence[str]
    allowed: str  # the values, in words

    @classmethod
    def choice(cls, name: str, *values: str) -> Switch:
        return cls(name, values[0], values, " or ".join(values))


def ending_switches(stall: int) -> tuple[Switch, Switch]:
    return (
        Switch("repeat", "3", tuple("023456789"), "0 (off) or 2 to 9"),
        Switch("stall", str(stall), tuple(map(str, range(1001))), "0 (off) to 1000"),
    )


class Rules(ABC):
    """A game and its switches. `str` gives the rules string; equal rules play alike.

    A game fills in the class attributes and the abstract methods. Where they say `position: Any`, they are
    given the game's own `position_type`.
    """

    game: ClassVar[str]  # its name, which is its standard preset's too
    title: ClassVar[str]
    switch_table: ClassVar[tuple[Switch, ...]]
    presets: ClassVar[Mapping[str, Mapping[str, str]]]  # the switches that each one changes
    start_text: ClassVar[str]
    move_pattern: ClassVar[str]  # finds where a typed move ends among others
    position_type: ClassVar[type[Any]]  # a subclass of Position

    def __init__(self, preset: str, changes: Mapping[str, str]) -> None:
        table = {switch.name: switch for switch in self.switch_table}
        for name, value in changes.items():
            if name not in table:
                raise RulesError(f"{self.game} has no switch {quoted(name)}; it has {', '.join(table)}")
            if value not in table[name].values:
                raise RulesError(f"{name} is {table[name].allowed}, not {quoted(value)}")
        base = {name: switch.default for name, switch in table.items()} | dict(self.presets[preset])
        self._values = base | dict(changes)
        changed = (f"{name}={value}" for name, value in self._values.items() if value != base[name])
        self._text = ",".join([preset, *changed])

    @property
    def switches(self) -> Mapping[str, str]:
        """Every switch with its value, as a rules string spells them."""
        return MappingProxyType(self._values)

    @property
    def repeat(self) -> int:
        return int(self._values["repeat"])

    @property
    def stall(self) -> int:
        return int(self._values["stall"])

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Rules {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and (self.game, self._values) == (other.game, other._values)

    def __hash__(self) -> int:
        return hash((self.game, *self._values.values()))

    def read_state(self, text: str) -> State:
        """What position text says, or a PositionError."""
        if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
            raise PositionError(f"{quoted(text)} is not position text, such as '{self.start_text}'")
        return self._read_fields(text.strip())

    def _read_fields(self, text: str) -> State:
        fields = text.split()
        if len(fields) != 3:
            raise PositionError(
                f"a position has a board, a turn and a quiet count, such as '{self.start_text}'; "
                f"found {quoted(text)}"
            )
        if fields[1].lower() not in ("l", "d"):
            raise PositionError(f"the turn is l or d, not {quoted(fields[1])}")
        if not re.fullmatch("[0-9]{1,9}", fields[2]):
            raise PositionError(f"the quiet count is a number of up to nine digits, not {quoted(fields[2])}")
        return self.read_cells(fields[0]), "ld".index(fields[1].lower()), int(fields[2])

    def read_move(self, text: str, position: Any, legal: Mapping[Move, int]) -> Move:
        """The legal move that typed text means."""
        if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
            raise UnreadableMoveError(f"{quoted(text)} is not a move")
        plain = text.translate(DASHES).lower().strip().rstrip("!?").strip()
        if plain != PASS_MOVE:
            return self.find_move(plain, position, legal)
        if PASS_MOVE not in legal:
            raise IllegalMoveError(f"you may pass only when you have no move, and {min(legal)} is one")
        return PASS_MOVE

    @classmethod
    def preset_implied_by(cls, position_text: str) -> str | None:
        """The preset that position text names by itself, if it does."""
        return None

    @abstractmethod
    def new_board(self) -> Board: ...

    @abstractmethod
    def view(self) -> View[Any]:
        """Imported on first use, to keep `import pearwood` quick."""

    @abstractmethod
    def read_cells(self, text: str) -> bytes:
        """The pieces of a board text, or a PositionError."""

    @abstractmethod
    def write_cells(self, cells: bytes) -> str: ...

    @abstractmethod
    def find_move(self, text: str, position: Any, legal: Mapping[Move, int]) -> Move:
        """The legal move that lower-case text means, or a MoveError in the game's own words."""

    @abstractmethod
    def events(self, position: Any, move: Move, code: int) -> tuple[Event, ...]:
        """What a legal move other than a pass does, in order."""
