"""Between a caller and the compiled search: checked arguments and position keys go in; moves come out."""

from collections.abc import Sequence
from typing import cast

from pearwood.compiled.native import MAX_MOVES
from pearwood.engine.limits import MAX_DEPTH, NO_NODE_LIMIT, NO_TIME_LIMIT, Limits, checked_seconds
from pearwood.errors import PearwoodError, whole_number
from pearwood.game import Game
from pearwood.position import Position
from pearwood.values import Move


def checked_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise PearwoodError(f"the engine needs a Game, not a {type(game).__name__}")
    return game


def checked_limits(seconds: float | None, nodes: int | None, depth: int | None, lines: int = 1) -> Limits:
    return Limits(
        NO_TIME_LIMIT if seconds is None else checked_seconds(seconds),
        NO_NODE_LIMIT if nodes is None else whole_number("nodes", nodes, 1, NO_NODE_LIMIT),
        MAX_DEPTH if depth is None else whole_number("depth", depth, 1, MAX_DEPTH),
        whole_number("lines", lines, 1, MAX_MOVES),
    )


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
