"""What the engine sees of a Nubiah position. "Mine" is the side to move's."""

from itertools import accumulate

from cython.cimports.pearwood.compiled.native import MOVE_FEATURES, Ints, bit, flag, i32, u64
from cython.cimports.pearwood.games.nubiah.board import (
    SHIFTS,
    TALLY,
    NubiahBoard,
    hand_size,
    least_pips,
    tally,
)

# Each group of inputs starts where the one before ends.
GROUPS = {
    "tiles": 16 * 16,  # square, tile
    "owners": 4 * 243,  # lane, who owns each of its five tiles
    "leads": 4 * 25,  # lane, my lead in pips from -12 to 12
    "hands": 2 * 256,  # whose, blanks and the set of other tiles
    "sizes": 10 * 10,  # the sizes of both hands
    "choices": 4 * 25,  # lane, how many tiles each of us could push into it, up to 4
    "openings": 2 * 9 * 10,  # whose, entries at which they could get rid of a tile, hand size
}
TILES_AT = 0
OWNERS_AT, LEADS_AT, HANDS_AT, SIZES_AT, CHOICES_AT, OPENINGS_AT, INPUTS = accumulate(GROUPS.values())
MOVE_GROUPS = {
    "push": 8 * 7,  # entry, pips
    "exchange": 7 * 16,  # pips, the tile that drops out
    "track": 243,  # who owns each of the lane's tiles, from the entry on
    "control": 7 * 3 * 3,  # pips, how many tiles each of us could then push into the lane, up to 2
    "timing": 10 * 10 * 3,  # the sizes of both hands, whose tile drops out
}
EXCHANGE_AT, TRACK_AT, CONTROL_AT, TIMING_AT, MOVE_INPUTS = accumulate(MOVE_GROUPS.values())
# 0 for a neutral tile, 1 for mine and 2 for theirs.
OWNER = [[1 + (tile // 8 != side) if tile else 0 for tile in range(16)] for side in range(2)]


class NubiahFeatures(NubiahBoard):
    def input_count(self) -> i32:
        return INPUTS

    def features(self, active: Ints) -> i32:
        side: i32 = self.side
        tiles: u64 = self.tiles[self.ply]
        mine: u64 = self.hands[self.ply] >> 32 * side & bit(32) - 1
        theirs: u64 = self.hands[self.ply] >> 32 * (1 - side) & bit(32) - 1
        count: i32 = 0
        index: i32
        for index in range(16):
            tile: i32 = tiles >> 4 * index & 15
            active[count] = TILES_AT + 16 * index + (tile ^ side << 3)
            count += tile != 0

        my_openings: i32 = 0
        their_openings: i32 = 0
        lane: i32
        for lane in range(4):
            owners: i32 = 0
            for index in range(5):
                owners = 3 * owners + OWNER[side][tiles >> SHIFTS[2 * lane][index] & 15]
            near: i32 = OWNER[side][tiles >> SHIFTS[2 * lane][0] & 15]
            far: i32 = OWNER[side][tiles >> SHIFTS[2 * lane][4] & 15]
            sums: i32 = tally(tiles, lane)
            lead: i32 = (sums >> 16 * side & 255) - (sums >> 16 * (1 - side) & 255)
            my_choice: i32 = hand_size(mine >> 4 + 4 * min(least_pips(sums, side), 7))
            their_choice: i32 = hand_size(theirs >> 4 + 4 * min(least_pips(sums, 1 - side), 7))
            my_openings += (my_choice != 0) * ((near != 1) + (far != 1))
            their_openings += (their_choice != 0) * ((near != 2) + (far != 2))
            active[count] = OWNERS_AT + 243 * lane + owners
            active[count + 1] = LEADS_AT + 25 * lane + 12 + max(-12, min(lead, 12))
            active[count + 2] = CHOICES_AT + 25 * lane + 5 * min(my_choice, 4) + min(their_choice, 4)
            count += 3

        my_set: i32 = mine >> 4 & 3
        their_set: i32 = theirs >> 4 & 3
        for index in range(2, 8):
            my_set |= (mine >> 4 * index & 1) << index
            their_set |= (theirs >> 4 * index & 1) << index
        active[count] = HANDS_AT + my_set
        active[count + 1] = HANDS_AT + 256 + their_set
        active[count + 2] = SIZES_AT + 10 * hand_size(mine) + hand_size(theirs)
        active[count + 3] = OPENINGS_AT + 10 * my_openings + hand_size(mine)
        active[count + 4] = OPENINGS_AT + 90 + 10 * their_openings + hand_size(theirs)
        return count + 5

    def move_input_count(self) -> i32:
        return MOVE_INPUTS

    def move_row_count(self) -> i32:
        return EXCHANGE_AT

    def move_features(self, moves: Ints, count: i32, active: Ints) -> None:
        side: i32 = self.side
        tiles: u64 = self.tiles[self.ply]
        mine: u64 = self.hands[self.ply] >> 32 * side & bit(32) - 1
        theirs: u64 = self.hands[self.ply] >> 32 * (1 - side) & bit(32) - 1
        timing: i32 = TIMING_AT + 30 * hand_size(mine) + 3 * hand_size(theirs)
        index: i32
        for index in range(count):
            entry: i32 = moves[index] >> 3
            pips: i32 = moves[index] & 7
            owners: i32 = 0
            sums: i32 = TALLY[8 * side + pips + 1]
            tile: i32 = 0
            step: i32
            for step in range(5):
                sums += TALLY[tile]
                tile = tiles >> SHIFTS[entry][step] & 15
                owners = 3 * owners + OWNER[side][tile]
            whose: i32 = OWNER[side][tile]
            returned: u64 = bit(4 * (tile & 7))
            my_hand: u64 = mine - bit(4 * pips + 4) + returned * (whose == 1)
            their_hand: u64 = theirs + returned * (whose == 2)
            my_choice: i32 = hand_size(my_hand >> 4 + 4 * min(least_pips(sums, side), 7))
            their_choice: i32 = hand_size(their_hand >> 4 + 4 * min(least_pips(sums, 1 - side), 7))
            at: i32 = MOVE_FEATURES * index
            active[at] = 7 * entry + pips
            active[at + 1] = EXCHANGE_AT + 16 * pips + (tile & 7) + 8 * (whose == 2)
            active[at + 2] = TRACK_AT + owners
            active[at + 3] = CONTROL_AT + 9 * pips + 3 * min(my_choice, 2) + min(their_choice, 2)
            active[at + 4] = timing + whose

    def is_tactical(self) -> flag:
        return hand_size(self.hands[self.ply] >> 32 * self.side) == 1
