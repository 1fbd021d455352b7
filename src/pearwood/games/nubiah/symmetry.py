"""The eight ways to turn and mirror Nubiah's board. The rules treat them all alike."""

from itertools import product

from pearwood.games.nubiah.layout import FILES, RANKS, SQUARES


def _image(square: str, across: int, up: int, swap: int) -> str:
    x, y = (FILES[::across].index(square[0]), RANKS[::up].index(square[1]))[::swap]
    return FILES[x] + RANKS[y]


# For each way, the number of the square to which it takes each square.
SYMMETRIES = tuple(
    tuple(SQUARES.index(_image(square, *ways)) for square in SQUARES) for ways in product((1, -1), repeat=3)
)
