"""Between a caller and the compiled search: checked arguments and position keys go in; moves come out."""

from collections.abc import Sequence
from typing import cast

from pearwood.errors import PearwoodError
from pearwood.game import Game
from pearwood.position import Position
from pearwood.values import Move


def checked_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise PearwoodError(f"the engine needs a Game, not a {type(game).__name__}")
    return game


def repetition_counts(game: Game) -> dict[int, int]:
    """How often each position that can still come back has stood, by key."""
    board = game.position.new_board()
    counts = {}
    for state in game.recurrable_keys():
        board.load(*state, 0)
        counts[board.position_key()] = game.position_counts[state]
    return counts


def named_line(position: Position, line: Sequence[int]) -> list[Move]:
    board = position.new_board()
    moves = []
    for code in line:
        moves.append(cast(Move, board.name_of(code)))
        board.push(code)
    return moves
