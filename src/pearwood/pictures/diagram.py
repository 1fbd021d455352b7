"""A diagram: the board, who plays at each edge, the last move, and whose turn it is."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pearwood.drawing import svg
from pearwood.drawing.view import title_of
from pearwood.errors import MoveError, PearwoodError, message_of, quoted
from pearwood.game import Game, Ply
from pearwood.messages import Language, Message, joined, msg, nmsg
from pearwood.position import Position
from pearwood.values import PLAYER_NAMES, PLAYERS, Event, Outcome, Player, outcome_name

_TEXT = 0.3  # in squares, as are all lengths here
_SMALLEST_TEXT = 0.2
_INSET = 0.55  # of the lines of text from the picture's sides
_SCORE_WIDTH = 1.9


@dataclass(frozen=True)
class Style:
    """What all the diagrams of one game share."""

    seat: Player = "light"  # at the bottom
    names: Mapping[Player, str] = field(default_factory=dict)
    last_move: bool = True


@dataclass(frozen=True)
class Diagram:
    """The board after `ply` plies from `start`, of which `last` is the last."""

    start: Position
    ply: int
    last: Ply | None
    outcome: Outcome | None

    @property
    def position(self) -> Position:
        return self.last.after if self.last else self.start

    def svg(self, style: Style, language: Language | None, arrows: Sequence[str] = ()) -> str:
        """`arrows` are moves that could be played next. `language` is as for `Picture.titled`."""
        view, last = self.position.rules.view(), self.last if style.last_move else None
        ideas = list(dict(map(self._preview, arrows)).values())
        picture = view.picture(self.position, last.events if last else (), style.seat, ideas)
        points = view.points(self.position, self.outcome.reason if self.outcome else None)
        left, right = picture.left + _INSET, picture.right - _INSET
        for player in PLAYERS:
            y = picture.add_row(player, 0.5)
            picture.block(left + 0.15, y, 0.3, svg.BODY[player], svg.INK)
            room = right - left - 0.45 - _SCORE_WIDTH * bool(points)
            name, size = _fitted(" ".join(style.names.get(player, "").split()), room)
            moving = player == self.position.turn and not self.outcome
            if moving:
                picture.polygon([(left - 0.08, y), (left - 0.32, y - 0.15), (left - 0.32, y + 0.15)], svg.INK)
            side = name or Message("{Player}", {"player": PLAYER_NAMES[player]})  # only a capital to add
            picture.text(left + 0.45, y, side, size, anchor="start", bold=moving)
            if points:
                picture.text(right, y, msg("Score: {points}", points=points[player]), _TEXT, anchor="end")
        middle = (left + right) / 2
        picture.text(middle, picture.add_row(style.seat, 0.5), self._status(), _TEXT, bold=True)
        if style.last_move:  # even at the start, so that the frames of a game are of one size
            y = picture.add_row(style.seat, 0.36)
            if last:
                dots = "." if last.player == "light" else "…"
                number = Game.restore(self.start).move_number(self.ply - 1)
                move, size = _fitted(f"{number}{dots} {last.move}", right - left - 1)
                picture.text(middle, y, msg("after {move}", move=move), min(size, 0.26))
        return picture.titled(title_of(self.position), language)

    def _status(self) -> Message:
        if not self.outcome:
            return msg("{Player} to move", player=PLAYER_NAMES[self.position.turn])
        winner = self.outcome.winner
        verdict = msg("{Player} wins", player=PLAYER_NAMES[winner]) if winner else msg("A draw")
        return joined(": ", [verdict, outcome_name(self.outcome)])

    def _preview(self, move: str) -> tuple[str, Sequence[Event]]:
        try:
            ply = Game.restore(self.position).play(move)
        except MoveError as error:
            raise type(error)(
                msg("the arrow {move}: {cause}", move=quoted(move), cause=message_of(error))
            ) from None
        return ply.move, ply.events


def diagrams(game: Game, first: int) -> list[Diagram]:
    """The board after `first` plies, and after each further one."""
    lasts = [None, *game.plies]
    return [
        Diagram(game.start, ply, lasts[ply], game.outcome if ply == game.ply_count else None)
        for ply in range(first, len(lasts))
    ]


def check_ply(ply: int, plies: int) -> None:
    if not 0 <= ply <= plies:
        raise PearwoodError(
            nmsg(
                "there is no ply {ply}: the game has {count} ply",
                "there is no ply {ply}: the game has {count} plies",
                plies,
                ply=ply,
            )
        )


def _fitted(text: str, room: float) -> tuple[str, float]:
    """The text and its size, made smaller and then shorter to fit. It errs wide, since fonts differ."""
    width = 0.0  # in ems
    for count, letter in enumerate(text[:200]):
        if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw@ЖШЩЮжшщю":
            width += 1.1
        elif not unicodedata.combining(letter):
            width += 0.8 if letter.isupper() else 0.66
        if (width + 1) * _SMALLEST_TEXT > room:
            return text[:count] + "…", _SMALLEST_TEXT
    return text[:200], min(_TEXT, room / max(1, width))
