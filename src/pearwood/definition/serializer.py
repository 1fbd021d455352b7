"""A game's own part of what the browser is sent, so that a board view there needs no rules."""

from collections.abc import Mapping
from typing import Generic, TypeAlias, TypeVar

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
        return {"kind": type(event).__name__.lower()}
