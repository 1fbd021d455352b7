"""Twins: moves that lead to mirror images or rotations of one position, and so are worth the same."""

from collections.abc import Hashable, Sequence

from pearwood.definition import definition_of
from pearwood.game import Game
from pearwood.values import Move


def twin_groups(game: Game) -> list[list[Move]]:
    """Every legal move, each in one group with its twins. Groups and moves are in alphabetical order."""
    moves = sorted(game.legal_moves())
    symmetries = definition_of(game.rules).symmetries
    if not symmetries:
        return [[move] for move in moves]
    game = game.copy()
    # Repetition tells two images apart, unless the positions that can come back are symmetric too.
    past = {key: game.position_counts[key] for key in game.recurrable_keys()} if game.rules.repeat else {}
    keeping_past = [
        symmetry
        for symmetry in symmetries
        if all(past.get((_image(cells, symmetry), side)) == count for (cells, side), count in past.items())
    ]
    groups: dict[Hashable, list[Move]] = {}
    for move in moves:
        cells, _, quiet = game.preview(move).after.state
        usable = keeping_past if quiet or game.compiled_board.reversible else symmetries
        groups.setdefault((quiet, min(_image(cells, symmetry) for symmetry in usable)), []).append(move)
    return list(groups.values())


def twins_of(game: Game, move: str) -> list[Move]:
    """The other moves of a legal move's group."""
    return [twin for group in twin_groups(game) if move in group for twin in group if twin != move]


def _image(cells: bytes, symmetry: Sequence[int]) -> bytes:
    return bytes(map(cells.__getitem__, symmetry))
