"""A game's own part of what the browser is sent, so that a board view there needs no rules."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, Generic, TypeAlias, TypeVar, cast

from pearwood.values import Event

P = TypeVar("P")  # the game's own type of position
Fields: TypeAlias = Mapping[str, object]  # plain JSON, in the shape of a TypedDict in the game's data.py


class Serializer(Generic[P]):
    def pieces(self, position: P) -> Fields:
        """Sent with each position."""
        return {}

    def totals(self, position: P) -> Fields:
        """What a player would otherwise have to add up. Sent with each position and each legal move."""
        return {}

    def event(self, event: Event) -> Fields:
        """By default an event is a dataclass, and is sent whole."""
        return {"kind": type(event).__name__.lower(), **asdict(cast(Any, event))}
