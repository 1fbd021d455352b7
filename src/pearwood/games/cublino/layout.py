"""Cublino's squares. A square is 8 * file + rank, so that numbers sort as names do:

7    6 14 22 30 38 46 54      The unused eighth rank keeps a step north
...                           or south from wrapping into the next file.
2    1  9 17 25 33 41 49
1    0  8 16 24 32 40 48
     a  b  c  d  e  f  g
"""

FILES = "abcdefg"
RANKS = "1234567"
NAMES = {8 * x + y: file + rank for x, file in enumerate(FILES) for y, rank in enumerate(RANKS)}
NUMBERS = {name: square for square, name in NAMES.items()}
CELLS = 8 * len(FILES)  # in a position, the unused rank included
DIRECTIONS = ("north", "south", "east", "west")
GOAL_RANKS = ("7", "1")  # by side
DICE_A_SIDE = 7


def squares_of(bits: int) -> list[int]:
    squares = []
    while bits:
        squares.append((bits & -bits).bit_length() - 1)
        bits &= bits - 1
    return squares
