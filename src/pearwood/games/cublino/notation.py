"""Cublino's board text, and the ANU state string."""

import re
from functools import lru_cache

from pearwood.errors import PositionError, quoted
from pearwood.games.cublino.layout import FILES, NUMBERS, RANKS
from pearwood.messages import msg

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXabcdefghijklmnopqrstuvwx"  # a cell is its index here, plus 1
_LETTER_OF_CELL = f" {_LETTERS}".ljust(256).encode()
_GAPS = [(" " * length, str(length)) for length in range(len(FILES), 0, -1)]
_ANU_GAMES = {"p": "pur", "c": "contra"}


def read_board(text: str) -> bytes:
    rows = text.split("/")
    if len(rows) != len(RANKS):
        raise PositionError(msg("a Cublino board has 7 ranks, not {ranks}", ranks=len(rows)))
    cells = bytearray(56)
    for rank, row in zip(reversed(RANKS), rows, strict=True):
        squares = "".join(" " * int(mark) if mark in RANKS else mark for mark in row)
        for file, letter in zip(FILES, squares, strict=False):
            if letter != " ":
                cells[NUMBERS[file + rank]] = _cell(letter, file + rank)
        if len(squares) != len(FILES):
            raise PositionError(
                msg("rank {rank} has {squares} squares, not 7", rank=rank, squares=len(squares))
            )
    return bytes(cells)


@lru_cache(maxsize=128)  # a server spells a new position for its answer, and again for its pushes
def write_board(cells: bytes) -> str:
    letters = cells.translate(_LETTER_OF_CELL).decode()
    text = "/".join([letters[rank::8] for rank in reversed(range(len(RANKS)))])
    for gap, length in _GAPS:
        text = text.replace(gap, length)
    return text


def anu_game(text: str) -> str | None:
    """The game of an ANU state string, or None for other text."""
    return _ANU_GAMES[text[0].lower()] if re.fullmatch(r"[PpCc][A-Za-z0-9]*", text) else None


def read_anu(text: str) -> tuple[bytes, int]:
    """The cells and the side to move."""
    cells = bytearray(56)
    for start in range(1, len(text), 3):
        letter, square = text[start], text[start + 1 : start + 3]
        if square not in NUMBERS:
            raise PositionError(
                msg("{text} is not a die and a square from a1 to g7", text=quoted(letter + square))
            )
        if cells[NUMBERS[square]]:
            raise PositionError(msg("there are two dice on {square}", square=square))
        cells[NUMBERS[square]] = _cell(letter, square)
    return bytes(cells), int(text[0].islower())


def _cell(letter: str, square: str) -> int:
    if letter not in _LETTERS:
        raise PositionError(
            msg(
                "{letter} on {square} is not a die: dice are the letters a to x",
                letter=quoted(letter),
                square=square,
            )
        )
    return _LETTERS.index(letter) + 1
