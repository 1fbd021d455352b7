"""The rules of Nubiah.

tile     4 bits: 0 for neutral, else  side << 3 | pips + 1
tiles    16 tiles, square 0 lowest (see layout.py)
hands    a count of 4 bits for each kind of tile, at 4 * tile: light's hand is the low half
move     entry << 3 | pips
sums     | dark's tiles | dark's pips | light's tiles | light's pips |, 8 bits each
"""

import cython
from cython.cimports.pearwood.compiled.board import Board, check_range
from cython.cimports.pearwood.compiled.native import (
    MAX_PLY,
    ONGOING,
    PASS,
    Ints,
    bit,
    flag,
    i32,
    lowest_bit,
    scramble,
    u64,
)

from pearwood.errors import PositionError
from pearwood.games.nubiah.layout import ENTRIES, SQUARES, TILE_SET, TRACKS
from pearwood.values import Move, Player

SHIFTS = [[4 * SQUARES.index(square) for square in track] for track in TRACKS]
OFF_TRACK = [sum(15 * 16**at for at, name in enumerate(SQUARES) if name not in track) for track in TRACKS]
TALLY = [(256 + tile % 8 - 1) << 16 * (tile // 8) if tile % 8 else 0 for tile in range(16)]
_FULL_HANDS: dict[tuple[int, ...], int] = {}
MOVES = [Move(f"{pips}@{entry}") for entry in ENTRIES for pips in range(8)]


def tally(tiles: u64, lane: i32) -> i32:
    """The sums of a lane."""
    sums: i32 = 0
    step: i32
    for step in range(5):
        sums += TALLY[tiles >> SHIFTS[2 * lane][step] & 15]
    return sums


def least_pips(sums: i32, side: i32) -> i32:
    """The fewest pips with which `side` may enter a lane."""
    mine: i32 = sums >> 16 * side & 255
    theirs: i32 = sums >> 16 * (1 - side) & 0xFFFF
    return max(0, (theirs & 255) - mine + 1) if theirs else 0


def hand_size(hand: u64) -> i32:
    """The number of tiles in the low half of `hand`."""
    return (hand & bit(32) - 1) * 0x11111111 >> 28 & 15


def swapped(tiles: u64, squares: u64, distance: i32) -> u64:
    """Swaps each tile under the mask `squares` with the one `distance` squares on."""
    difference: u64 = (tiles >> 4 * distance ^ tiles) & squares
    return tiles ^ difference ^ difference << 4 * distance


def flipped(tiles: u64) -> u64:
    """Rank 1 for rank 5, and rank 2 for rank 4."""
    return swapped(swapped(tiles, 0xFF, 14), 0xFFFFF00, 7)


def transposed(tiles: u64) -> u64:
    """Files for ranks."""
    tiles = swapped(swapped(tiles, 15 | bit(56) - bit(52), 2), 0xF0000F0, 8)
    return swapped(swapped(tiles, 0xF0000 | bit(36) - bit(32), 3), 0xF00000, 5)


def _full_hands(tile_set: tuple[int, ...]) -> int:
    if tile_set not in _FULL_HANDS:
        if not tile_set or any(tile_set.count(pips) > TILE_SET.count(pips) for pips in tile_set):
            raise PositionError(f"{tile_set} is not a part of the standard set of tiles")
        _FULL_HANDS[tile_set] = sum([16 ** (8 * side + pips + 1) for side in range(2) for pips in tile_set])
    return _FULL_HANDS[tile_set]


class NubiahBoard(Board):
    def __init__(self, repeat: i32, stall: i32, stuck_loses: flag, tile_set: tuple[int, ...]) -> None:
        super().__init__(16, repeat, stall)
        self.full_hands = _full_hands(tile_set)
        self.stuck_loses = stuck_loses
        self.own_goals = False
        if not cython.compiled:
            self.tiles = [0] * (MAX_PLY + 2)
            self.hands = [0] * (MAX_PLY + 2)

    def generate(self, moves: Ints) -> i32:
        hand: u64 = self.hands[self.ply] >> 32 * self.side + 4
        kinds: u64 = (hand | hand >> 1) & 0x1111111
        count: i32 = 0
        lane: i32
        for lane in range(4):
            least: i32 = min(least_pips(tally(self.tiles[self.ply], lane), self.side), 7)
            enough: u64 = kinds >> 4 * least << 4 * least
            while enough:
                moves[count] = lane << 4 | lowest_bit(enough) >> 2
                moves[count + 1] = moves[count] | 8
                count += 2
                enough &= enough - 1
        return count

    def make(self, move: i32) -> None:
        ply: i32 = self.ply
        before: u64 = self.tiles[ply]
        after: u64 = before
        hands: u64 = self.hands[ply]
        quiet: i32 = self.quiets[ply] + 1
        step: i32
        if move != PASS:
            shifts: Ints = SHIFTS[move >> 3]
            tile: u64 = (self.side << 3) + (move & 7) + 1
            after &= OFF_TRACK[move >> 3]
            hands -= bit(4 * tile)
            for step in range(5):
                after |= tile << shifts[step]
                tile = before >> shifts[step] & 15
            if tile:
                hands += bit(4 * tile)
            else:
                quiet = 0
        self.tiles[ply + 1] = after
        self.hands[ply + 1] = hands
        self.quiets[ply + 1] = quiet
        self.ply = ply + 1
        self.side ^= 1

    def verdict(self) -> i32:
        hands: u64 = self.hands[self.ply]
        if not hands >> 32:
            return 1 if self.side else -1
        if not hands & bit(32) - 1:
            return -1 if self.side else 1
        return ONGOING

    def key(self) -> u64:
        return scramble(self.tiles[self.ply]) ^ self.side * 0x5BD1E995

    def symmetric_key(self) -> u64:
        # Flipping and transposing by turns goes through all eight images.
        image: u64 = self.tiles[self.ply]
        least: u64 = image
        turn: i32
        for turn in range(7):
            image = transposed(image) if turn & 1 else flipped(image)
            least = min(least, image)
        return scramble(least) ^ self.side * 0x5BD1E995

    def soonest_win(self, side: i32) -> i32:
        if self.stuck_loses:
            return 0
        return 2 * hand_size(self.hands[self.ply] >> 32 * side) - (side == self.side)

    def pieces(self, found: Ints) -> i32:
        count: i32 = 0
        square: i32
        for square in range(16):
            found[count] = square << 6 | self.tiles[self.ply] >> 4 * square & 15
            count += found[count] & 15 != 0
        return count

    def set_cells(self, cells: bytes) -> None:
        tiles: u64 = 0
        hands: u64 = self.full_hands
        square: i32
        for square in range(16):
            tile: u64 = cells[square]
            if tile:
                if tile > 15 or not hands >> 4 * tile & 15:
                    raise PositionError(f"the set has no tile left for cell {tile} on {SQUARES[square]}")
                tiles |= tile << 4 * square
                hands -= bit(4 * tile)
        self.tiles[0] = tiles
        self.hands[0] = hands

    def spell(self, move: i32) -> object:
        return MOVES[move]

    def side_effects(self) -> object:
        """Tells what dropped out: the tile that a hand gained, else whether that was a neutral one."""
        if not self.ply:
            return None
        tile: i32
        for tile in range(16):
            if self.hands[self.ply] >> 4 * tile & 15 > self.hands[self.ply - 1] >> 4 * tile & 15:
                return tile
        return 16 if self.quiets[self.ply] else 0

    def totals(self) -> tuple[int, ...]:
        found = []
        lane: i32
        for lane in range(4):
            sums: i32 = tally(self.tiles[self.ply], lane)
            found.append(sums & 255)
            found.append(sums >> 16 & 255)
        return tuple(found)

    def hand(self, side: i32) -> tuple[int, ...]:
        check_range("the side", side, 0, 1)
        hand: u64 = self.hands[self.ply] >> 32 * side + 4
        pips: i32
        return tuple([pips for pips in range(7) for _ in range(hand >> 4 * pips & 15)])

    def sums(self, lane: i32) -> dict[Player, int]:
        check_range("the lane", lane, 0, 3)
        sums: i32 = tally(self.tiles[self.ply], lane)
        return {"light": sums & 255, "dark": sums >> 16 & 255}

    def needs(self, lane: i32) -> dict[Player, int]:
        """The fewest pips with which each player may enter a lane."""
        check_range("the lane", lane, 0, 3)
        sums: i32 = tally(self.tiles[self.ply], lane)
        return {"light": least_pips(sums, 0), "dark": least_pips(sums, 1)}
