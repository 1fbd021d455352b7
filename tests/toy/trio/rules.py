from dataclasses import dataclass
from typing import ClassVar

from pearwood.drawing import svg
from pearwood.drawing.view import View, piece
from pearwood.errors import IllegalMoveError, PositionError, quoted
from pearwood.messages import msg
from pearwood.position import Position
from pearwood.rules import Rules, ending_switches
from pearwood.values import PLAYER_NAMES, PLAYERS, Event, Move

from .board import SQUARES, TrioBoard


@dataclass(frozen=True)
class Placing(Event):
    square: str


class TrioPosition(Position):
    @property
    def owners(self):
        return {
            square: PLAYERS[cell - 1] for square, cell in zip(SQUARES, self.state[0], strict=True) if cell
        }


class TrioView(View):
    legend = msg("Type a square, such as b2.")

    def board(self, position, last, seat, language, with_sums=True):
        cells = [
            piece(owner, 1) if (owner := position.owners.get(at)) else (" . ", "faint") for at in SQUARES
        ]
        return [cells[6:], cells[3:6], cells[:3]]

    def picture(self, position, last, seat, arrows):
        picture = svg.Picture("abc", "123", seat)
        for square, owner in position.owners.items():
            picture.piece(*picture.centre(square), 0.8, owner, 1)
        return picture

    def tell(self, events):
        return [msg("It takes {square}.", square=event.square) for event in events]

    def ending(self, position, outcome, with_sums):
        return msg("{Player} has three in a row.", player=PLAYER_NAMES[outcome.winner])


class TrioRules(Rules):
    game = "trio"
    title = "Trio"
    switch_table = ending_switches(stall=0)
    presets: ClassVar = {"trio": {}}
    start_text = "......... l 0"
    move_pattern = "[a-c][1-3]"
    position_type = TrioPosition

    def new_board(self):
        return TrioBoard(self.repeat, self.stall)

    def view(self):
        return TrioView()

    def read_cells(self, text):
        if len(text) != 9 or text.strip(".xo"):
            raise PositionError(msg("a board is nine of ., x and o; found {text}", text=quoted(text)))
        return bytes(map(".xo".index, text))

    def write_cells(self, cells):
        return "".join(".xo"[cell] for cell in cells)

    def find_move(self, text, position, legal):
        if text not in legal:
            raise IllegalMoveError(msg("{text} is not an empty square", text=quoted(text)))
        return Move(text)

    def events(self, position, move, code):
        return (Placing(move),)
