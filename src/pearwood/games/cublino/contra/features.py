"""What the engine sees of a Contra position. "Whose" is 0 for the side to move and 1 for the other."""

from itertools import accumulate

from cython.cimports.pearwood.compiled.native import (
    MOVE_FEATURES,
    Ints,
    bit,
    bit_count,
    flag,
    i32,
    lowest_bit,
    u64,
)
from cython.cimports.pearwood.games.cublino.board import GOAL, PLACE, TOP, around
from cython.cimports.pearwood.games.cublino.contra.board import ContraBoard

from pearwood.games.cublino.layout import NAMES

# Each group of inputs starts where the one before ends.
GROUPS = {
    "dice": 2 * 49 * 24,  # whose, place, orientation
    "setting": 2 * 7 * 4 * 2,  # a die past its second rank: whose, rank, foes that can catch it, if blocked
    "contact": 2 * 3 * 19,  # a die next to foes: whose, foes' ways in up to 2, its side's lead from -6 to 12
    "counts": 8 * 8,  # how many dice each side has
    "runners": 7 * 7,  # the rank of each side's furthest die that no foe can catch
    "stall": 7,  # how near it is
}
SETTING_AT, CONTACT_AT, COUNTS_AT, RUNNERS_AT, STALL_AT, INPUTS = accumulate(GROUPS.values())
MOVE_GROUPS = {
    "tip": 49 * 3,  # place, whether the die ends to the west, on its file or to the east
    "faces": 2 * 7 * 6 * 6,  # whether it keeps its file; its new rank, and its top face before and after
    "pattern": 2 * 3**8,  # whether it keeps its file; who is on the eight squares round the target
    "battle": 3 * 6 * 19,  # foes next to the target up to 2, the new top face, my lead there from -6 to 12
    "escape": 2 * 7 * 4 * 4,  # whether it keeps its file; its new rank, foes in reach before and after
}
FACES_AT, PATTERN_AT, BATTLE_AT, ESCAPE_AT, MOVE_INPUTS = accumulate(MOVE_GROUPS.values())


def _cone(side: int, square: int) -> int:
    """The squares from which a foe can get into the way of a die that runs straight for its goal."""
    ahead, to_go = (-1, square % 8) if side else (1, 6 - square % 8)
    return sum(
        bit(foe)
        for foe in NAMES
        if (foe % 8 - square % 8) * ahead > 0
        and abs(foe // 8 - square // 8) <= min((foe % 8 - square % 8) * ahead, to_go)
    )


CONE = [[_cone(side, square) for square in range(56)] for side in range(2)]
# The nine bits of a 3 by 3 block, without the middle one, as digits in base 3. Dark sees them turned round.
DIGITS = [
    [sum(3**at for at, place in enumerate(places) if bits >> place & 1) for bits in range(512)]
    for places in ((0, 1, 2, 3, 5, 6, 7, 8), (8, 7, 6, 5, 3, 2, 1, 0))
]


def block(dice: u64, square: i32) -> i32:
    """The 3 by 3 squares round `square`, as nine bits."""
    near: u64 = dice >> square - 9 if square >= 9 else (dice & 0xFFFFFF) << 9 - square
    return near & 7 | near >> 5 & 0o70 | near >> 10 & 0o700


class ContraFeatures(ContraBoard):
    def input_count(self) -> i32:
        return INPUTS

    def features(self, active: Ints) -> i32:
        count: i32 = self.die_features(active)
        counts: i32 = 0
        runners: i32 = 0
        whose: i32
        for whose in range(2):
            side: i32 = self.side ^ whose
            friends: u64 = self.own[self.ply][side]
            foes: u64 = self.own[self.ply][1 - side]
            touched: u64 = around(foes)
            runner: i32 = 0
            dice: u64 = friends
            while dice:
                square: i32 = lowest_bit(dice)
                dice &= dice - 1
                here: u64 = bit(square)
                rank: i32 = 6 - (square & 7) if side else square & 7
                catchers: i32 = min(bit_count(CONE[side][square] & foes), 3)
                if not catchers:
                    runner = max(runner, rank)
                if rank >= 2:
                    blocked: i32 = (here >> 1 if side else here << 1) & foes != 0
                    active[count] = SETTING_AT + ((7 * whose + rank) * 4 + catchers) * 2 + blocked
                    count += 1
                # A crowded board can have more contacts than there is room for.
                if here & touched and count < 30:
                    area: u64 = around(here)
                    lead: i32 = self.total((area | here) & friends) - self.total(area & foes)
                    ways_in: i32 = min(bit_count(area & touched & ~(friends | foes)), 2)
                    active[count] = CONTACT_AT + (3 * whose + ways_in) * 19 + 6 + max(-6, min(lead, 12))
                    count += 1
            counts = 8 * counts + bit_count(friends)
            runners = 7 * runners + runner
        active[count] = COUNTS_AT + counts
        active[count + 1] = RUNNERS_AT + runners
        active[count + 2] = STALL_AT + (self.until_stall() >> 2)
        return count + 3

    def move_input_count(self) -> i32:
        return MOVE_INPUTS

    def move_row_count(self) -> i32:
        return FACES_AT

    def move_features(self, moves: Ints, count: i32, active: Ints) -> None:
        side: i32 = self.side
        friends: u64 = self.own[self.ply][side]
        foes: u64 = self.own[self.ply][1 - side]
        index: i32
        for index in range(count):
            origin: i32 = moves[index] >> 6 & 63
            target: i32 = moves[index] & 63
            sideways: i32 = (PLACE[side][target] - PLACE[side][origin] + 8) // 7  # 0, 1 or 2
            straight: i32 = sideways == 1
            way: i32 = 7 * straight + (6 - (target & 7) if side else target & 7)
            top: i32 = TOP[moves[index] >> 12]
            pattern: i32 = DIGITS[side][block(friends, target)] + 2 * DIGITS[side][block(foes, target)]
            area: u64 = around(bit(target))
            touched: u64 = area & foes
            lead: i32 = (
                top + self.total(area & friends & ~bit(origin)) - self.total(touched) if touched else 0
            )
            battle: i32 = 6 * ((touched != 0) + (touched & touched - 1 != 0)) + top - 1
            caught_before: i32 = min(bit_count(CONE[side][origin] & foes), 3)
            caught_after: i32 = min(bit_count(CONE[side][target] & foes), 3)
            at: i32 = MOVE_FEATURES * index
            active[at] = 3 * PLACE[side][origin] + sideways
            active[at + 1] = FACES_AT + 36 * way + 6 * TOP[self.dice[origin]] + top - 7
            active[at + 2] = PATTERN_AT + 3**8 * straight + pattern
            active[at + 3] = BATTLE_AT + 19 * battle + 6 + max(-6, min(lead, 12))
            active[at + 4] = ESCAPE_AT + 16 * way + 4 * caught_before + caught_after

    def is_tactical(self) -> flag:
        own: i32 = self.side
        return (self.own[self.ply][own] & around(GOAL[own])) != 0

    def noisy_moves(self, moves: Ints) -> i32:
        """Those that beat a die."""
        other: i32 = 1 - self.side
        foes: u64 = self.own[self.ply][other]
        count: i32 = 0
        index: i32
        for index in range(self.generate(moves)):
            if bit(moves[index] & 63) & around(foes):
                self.make(moves[index])
                if self.own[self.ply][other] != foes:
                    moves[count] = moves[index]
                    count += 1
                self.unmake()
        return count
