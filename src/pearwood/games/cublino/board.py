"""What Pur and Contra share: dice on squares, and the tip.

move     orientation at the end << 12 | origin << 6 | target      (squares as in layout.py)
cells    a byte a square: 0 if empty, else 1 + 24 * side + orientation
"""

import cython
from cython.cimports.pearwood.compiled.board import Board, check_range
from cython.cimports.pearwood.compiled.native import (
    MAX_PLY,
    PASS,
    Ints,
    bit,
    bit_count,
    flag,
    i32,
    lowest_bit,
    scramble,
    u64,
)

from pearwood.errors import PositionError
from pearwood.games.cublino.die import FROM_ACROSS, ORIENTATIONS, TIPPED
from pearwood.games.cublino.layout import CELLS, DICE_A_SIDE, GOAL_RANKS, NAMES

SQUARES = sum(bit(square) for square in NAMES)
GOAL = [sum(bit(square) for square, name in NAMES.items() if name[1] == rank) for rank in GOAL_RANKS]
STEP = [1, -1, 8, -8]  # north, south, east, west; a side's number is also its way forward
TOP = [faces[0] for faces in ORIENTATIONS]
TIP = TIPPED
KEYS = [[[scramble(2048 * s + 24 * q + o) for o in range(24)] for q in range(56)] for s in range(2)]
# Orientations and squares (7 * file + rank) as each side sees them from its own seat.
SEEN_BY = [list(range(24)), FROM_ACROSS]
PLACE = [[q - q // 8 for q in range(56)], [48 - q + q // 8 for q in range(56)]]


def around(squares: u64) -> u64:
    return (squares << 1 | squares >> 1 | squares << 8 | squares >> 8) & SQUARES


class CublinoBoard(Board):
    def __init__(self, repeat: i32, stall: i32, backward: flag) -> None:
        super().__init__(CELLS, repeat, stall)
        self.reversible = backward
        if not cython.compiled:
            self.own = [[0, 0] for _ in range(MAX_PLY + 2)]
            self.keys = [0] * (MAX_PLY + 2)
            self.covered = [0] * (MAX_PLY + 2)  # what a move overwrote in `dice`: orientation << 6 | square
            self.dice = [0] * 64  # orientations; those of empty squares mean nothing
            self.tip_targets = [[0] * 56, [0] * 56]
        square: i32
        for square in range(56):
            here: u64 = bit(square)
            self.tip_targets[0][square] = around(here) & ~(0 if backward else here >> 1)
            self.tip_targets[1][square] = around(here) & ~(0 if backward else here << 1)

    def tipped(self, origin: i32, target: i32) -> i32:
        """The orientation of the die on `origin` after a tip onto `target`."""
        return TIP[self.dice[origin]][2 * ((target - origin) & 1 == 0) + (target < origin)]

    def make(self, move: i32) -> None:
        ply: i32 = self.ply
        side: i32 = self.side
        origin: i32 = move >> 6 & 63
        target: i32 = move & 63
        mine: u64 = self.own[ply][side]
        key: u64 = self.keys[ply]
        quiet: i32 = self.quiets[ply] + 1
        self.covered[ply] = self.dice[target] << 6 | target
        if move != PASS:
            mine ^= bit(origin) | bit(target)
            key ^= KEYS[side][origin][self.dice[origin]] ^ KEYS[side][target][move >> 12]
            self.dice[target] = move >> 12
            quiet *= ((target & 7) - (origin & 7)) * STEP[side] <= 0
        self.own[ply + 1][side] = mine
        self.own[ply + 1][1 - side] = self.own[ply][1 - side]
        self.keys[ply + 1] = key
        self.quiets[ply + 1] = quiet
        self.ply = ply + 1
        self.side = 1 - side

    def unmake(self) -> None:
        self.ply -= 1
        self.side ^= 1
        self.dice[self.covered[self.ply] & 63] = self.covered[self.ply] >> 6

    def key(self) -> u64:
        return self.keys[self.ply] ^ self.side * 0x5BD1E995

    def total(self, squares: u64) -> i32:
        """The sum of the top faces of the dice on `squares`."""
        pips: i32 = 0
        while squares:
            pips += TOP[self.dice[lowest_bit(squares)]]
            squares &= squares - 1
        return pips

    def die_features(self, active: Ints) -> i32:
        """An input for each die: whose it is, and its place and orientation as its owner sees them."""
        count: i32 = 0
        side: i32
        for side in range(2):
            dice: u64 = self.own[self.ply][side]
            while dice:
                square: i32 = lowest_bit(dice)
                place: i32 = 49 * (side ^ self.side) + PLACE[side][square]
                active[count] = 24 * place + SEEN_BY[side][self.dice[square]]
                count += 1
                dice &= dice - 1
        return count

    def pieces(self, found: Ints) -> i32:
        dark: u64 = self.own[self.ply][1]
        dice: u64 = self.own[self.ply][0] | dark
        count: i32 = 0
        while dice:
            square: i32 = lowest_bit(dice)
            dice &= dice - 1
            found[count] = square << 6 | 1 + 24 * (dark >> square & 1) + self.dice[square]
            count += 1
        return count

    def set_cells(self, cells: bytes) -> None:
        self.set_dice(cells, DICE_A_SIDE)  # the lists of moves, inputs and battles have room for no more

    def set_dice(self, cells: bytes, most: i32) -> None:
        """Like `set_cells`, with up to `most` dice a side."""
        light: u64 = 0
        dark: u64 = 0
        square: i32
        cell: i32
        for square in range(56):
            cell = cells[square]
            if not cell:
                continue
            if cell > 48 or not SQUARES & bit(square):
                raise PositionError(f"cell {cell} on square {square} is not a die on the board")
            if cell > 24:
                dark |= bit(square)
            else:
                light |= bit(square)
        if max(bit_count(light), bit_count(dark)) > most:
            raise PositionError(f"a player has at most {most} dice")
        self.own[0][0] = light
        self.own[0][1] = dark
        self.keys[0] = 0
        dice: u64 = light | dark
        while dice:
            square = lowest_bit(dice)
            dice &= dice - 1
            cell = cells[square]
            self.dice[square] = (cell - 1) % 24
            self.keys[0] ^= KEYS[(cell - 1) // 24][square][self.dice[square]]

    def steps(self, origin: i32, square: i32, orientation: i32) -> dict[int, int]:
        """Where the die that began on `origin` can go next from `square`, each with its new orientation."""
        check_range("the origin", origin, 0, 55)
        check_range("the square", square, 0, 55)
        check_range("the orientation", orientation, 0, 23)
        free: u64 = ~(self.own[self.ply][0] | self.own[self.ply][1])
        targets: u64 = self.tip_targets[self.side][origin] & free if square == origin else 0
        found = {}
        while targets:
            found[lowest_bit(targets)] = self.tipped(origin, lowest_bit(targets))
            targets &= targets - 1
        return found
