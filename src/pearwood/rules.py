"""A game with its switches set, and what a game supplies beside its compiled board."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar

from pearwood.compiled.board import Board
from pearwood.errors import IllegalMoveError, PositionError, RulesError, UnreadableMoveError, quoted
from pearwood.messages import Value, msg, one_of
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
    allowed: Value  # the values, in words
    likely: Sequence[str] = ()  # if there are many values: those to try on a record that cannot be read
    is_set: bool = False  # whether a value's characters are read in any order, and written in rising order

    @classmethod
    def choice(cls, name: str, *values: str) -> Switch:
        return cls(name, values[0], values, one_of(values))

    def read(self, text: str) -> str:
        """The value in its standard spelling, or a RulesError."""
        value = "".join(sorted(text)) if self.is_set else text
        if value not in self.values:
            raise RulesError(
                msg(
                    "{name} is {choices}, not {value}",
                    name=self.name,
                    choices=self.allowed,
                    value=quoted(text),
                )
            )
        return value


def ending_switches(stall: int) -> tuple[Switch, Switch]:
    return (
        Switch("repeat", "3", tuple("023456789"), msg("0 (off) or 2 to 9"), likely=("0",)),
        Switch("stall", str(stall), tuple(map(str, range(1001))), msg("0 (off) to 1000"), likely=("0",)),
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
        base = {name: switch.default for name, switch in table.items()} | dict(self.presets[preset])
        self._values = dict(base)
        for name, value in changes.items():
            if name not in table:
                raise RulesError(
                    msg(
                        "{game} has no switch {name}; it has {choices}",
                        game=self.game,
                        name=quoted(name),
                        choices=", ".join(table),
                    )
                )
            self._values[name] = table[name].read(value)
        changed = (f"{name}={value}" for name, value in self._values.items() if value != base[name])
        self._text = ",".join([preset, *changed])

    @property
    def switches(self) -> Mapping[str, str]:
        """Every switch with its value, as a rules string spells them."""
        return MappingProxyType(self._values)

    @cached_property
    def repeat(self) -> int:
        return int(self._values["repeat"])

    @cached_property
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

    def __setstate__(self, state: dict[str, Any]) -> None:
        # An older pickle lacks the newer switches. The hash needs them in the table's order.
        defaults = {switch.name: switch.default for switch in self.switch_table}
        vars(self).update(state, _values=defaults | state["_values"])

    def read_state(self, text: str) -> State:
        """What position text says, or a PositionError."""
        if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
            raise PositionError(
                msg(
                    "{text} is not position text, such as '{example}'",
                    text=quoted(text),
                    example=self.start_text,
                )
            )
        return self._read_fields(text.strip())

    def _read_fields(self, text: str) -> State:
        fields = text.split()
        if len(fields) != 3:
            raise PositionError(
                msg(
                    "a position has a board, a turn and a quiet count, such as '{example}'; found {text}",
                    example=self.start_text,
                    text=quoted(text),
                )
            )
        if fields[1].lower() not in ("l", "d"):
            raise PositionError(msg("the turn is l or d, not {text}", text=quoted(fields[1])))
        if not re.fullmatch("[0-9]{1,9}", fields[2]):
            raise PositionError(
                msg("the quiet count is a number of up to nine digits, not {text}", text=quoted(fields[2]))
            )
        return self.read_cells(fields[0]), "ld".index(fields[1].lower()), int(fields[2])

    def read_move(self, text: str, position: Any, legal: Mapping[Move, int]) -> Move:
        """The legal move that typed text means."""
        if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
            raise UnreadableMoveError(msg("{text} is not a move", text=quoted(text)))
        plain = text.translate(DASHES).lower().strip().rstrip("!?").strip()
        if plain != PASS_MOVE:
            return self.find_move(plain, position, legal)
        if PASS_MOVE not in legal:
            raise IllegalMoveError(
                msg("you may pass only when you have no move, and {move} is one", move=min(legal))
            )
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
