"""Players as people write them: `random`, `level3.5`, `ugi:COMMAND`, `python:…`, each maybe after `NAME=`.

`ugi:` and `python:` run code, so the text must come from the command line or a program's own call, never
from a request or a record.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from pearwood.arena.callables import CallablePlayer, Chooser
from pearwood.arena.player import ComputerPlayer, EnginePlayer, RandomPlayer
from pearwood.arena.python_player import PythonPlayer
from pearwood.arena.ugi_player import UgiPlayer
from pearwood.engine.levels import TOP_LEVEL, level_name, parse_level
from pearwood.errors import PearwoodError, quoted
from pearwood.messages import msg

CODE_PREFIXES = ("ugi:", "python:")
_PYTHON = re.compile(r"python:([\w.]+|.+\.py):([\w.]+)")


@dataclass(frozen=True)
class Entrant:
    player: str | Chooser
    given_name: str | None = None
    odds: float = 1.0  # its time and nodes are multiplied by this

    def __post_init__(self) -> None:
        name = self.given_name
        if name is not None and not (isinstance(name, str) and name.strip()):
            raise PearwoodError(msg("a player's name is some text, as in NAME=PLAYER"))
        self.new_player()  # which checks the text, and starts nothing

    @classmethod
    def parse(cls, text: str) -> "Entrant":
        """A command may hold an equals sign too."""
        name, equals, player = text.partition("=")
        return cls(text) if not equals or text.startswith(CODE_PREFIXES) else cls(player, name.strip())

    @property
    def name(self) -> str:
        if self.given_name is not None:
            return self.given_name
        return self.player if isinstance(self.player, str) else getattr(self.player, "__name__", "callable")

    def in_standard_spelling(self) -> "Entrant":
        """Level3.0 is level3."""
        if self.level is not None:
            return replace(self, player=level_name(self.level))
        return replace(self, player="random") if str(self.player).lower() == "random" else self

    @property
    def level(self) -> float | None:
        return parse_level(self.player.lower()) if isinstance(self.player, str) else None

    @property
    def has_own_limit(self) -> bool:
        return self.level not in (None, TOP_LEVEL)

    def new_player(self, timeout: float | None = None, load_seed: int = 0) -> ComputerPlayer:
        """`timeout` is for an outside player's start-up, and `load_seed` for its `random` meanwhile."""
        player = self.player
        if callable(player):
            return CallablePlayer(player)
        if isinstance(player, str):
            if player.lower() == "random":
                return RandomPlayer()
            if self.level is not None:
                return EnginePlayer(self.level)
            if player.startswith("ugi:"):
                return UgiPlayer(player.removeprefix("ugi:"), timeout)
            if found := _PYTHON.fullmatch(player):
                return PythonPlayer(found[1], found[2], timeout, load_seed)
        raise PearwoodError(
            msg(
                "{text} is not a player; choose random, level0 to level8, ugi:COMMAND, "
                "python:module:callable or python:file.py:callable",
                text=quoted(player),
            )
        )


def with_distinct_names(entrants: Iterable[Entrant]) -> tuple[Entrant, ...]:
    """A player that is entered twice with no name is numbered."""
    found: dict[str, Entrant] = {}
    for entrant in entrants:
        name, number = entrant.name, 1
        if name in found and entrant.given_name is not None:
            raise PearwoodError(msg("two players are named {name}", name=quoted(name)))
        while name in found:
            number += 1
            name = f"{entrant.name}#{number}"
        found[name] = replace(entrant, given_name=name) if number > 1 else entrant
    return tuple(found.values())
