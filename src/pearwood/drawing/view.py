"""How a game is shown: as styled text, as SVG and in words. Each game has a View of its own."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from pearwood.drawing.svg import Picture
from pearwood.messages import Language, Message, msg
from pearwood.values import Event, Outcome, Player, Tally

P = TypeVar("P")  # the game's own type of position
Style: TypeAlias = Player | Literal["plain", "faint", "marked"]
Span: TypeAlias = tuple[str, Style]
Line: TypeAlias = list[Span]


class View(ABC, Generic[P]):
    """`last` is the events of the move that led to a position."""

    legend: Message  # how to read the text board and type a move

    @abstractmethod
    def board(
        self, position: P, last: Sequence[Event], seat: Player, language: Language, with_sums: bool = True
    ) -> list[Line]:
        """The board for a player at `seat`, which says everything without its styles. English is ASCII."""

    @abstractmethod
    def picture(
        self, position: P, last: Sequence[Event], seat: Player, arrows: Sequence[Sequence[Event]]
    ) -> Picture:
        """The board, with an arrow for the last move. `arrows` has the events of moves that could follow."""

    def svg(self, position: P, last: Sequence[Event]) -> str:
        """The board alone, as Jupyter shows it."""
        picture = self.picture(position, last, "light", ())
        if points := self.points(position):
            scores = ", ".join(f"{player} {score}" for player, score in points.items())
            picture.text((picture.left + picture.right) / 2, picture.add_row("dark", 0.4), scores)
        return picture.titled(title_of(position))

    @abstractmethod
    def tell(self, events: Sequence[Event]) -> list[Message]:
        """What a move did: the move itself first, then each thing that followed."""

    @abstractmethod
    def ending(self, position: P, outcome: Outcome, with_sums: bool) -> Message:
        """Why the game ended, for the goal and its other own reasons."""

    def points(self, position: P, reason: str | None = None) -> Tally | None:
        """The score, in a game that has one: as it stands, or as it counts if `reason` ended the game."""
        return None

    def cut_short_score(self, position: P) -> Message | None:
        """How the score comes about after deadlock, repetition or stall."""
        return None

    def tally(self, position: P, reason: str) -> Message | None:
        """The final score in brief."""
        return None


def title_of(position: Any) -> str:
    """What a picture of the position is called. Position lies above this layer, and cannot be named."""
    return f"{position.rules.title}: {position}"


def piece(player: Player, face: object) -> Span:
    """Brackets tell the players apart where there is no colour."""
    return f"({face})" if player == "light" else f"[{face}]", player


def score(one: int, another: int) -> Message:
    return msg("{one} to {other}", one=one, other=another)


def plain(lines: Iterable[Line]) -> str:
    return "\n".join("".join(text for text, _ in line).rstrip() for line in lines)
