"""What the engine sees of a Contra position. "Whose" is 0 for the side to move and 1 for the other."""

from cython.cimports.pearwood.compiled.native import PASS, Ints, bit, bit_count, flag, i32, lowest_bit, u64
from cython.cimports.pearwood.games.cublino.board import GOAL, TOP, around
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
SETTING_AT, CONTACT_AT, COUNTS_AT, RUNNERS_AT, STALL_AT = [
    sum(list(GROUPS.values())[:group]) for group in range(1, len(GROUPS))
]
INPUTS = sum(GROUPS.values())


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

    def move_order_score(self, move: i32) -> i32:
        if move == PASS:
            return 0
        target: u64 = bit(move & 63)
        if target & GOAL[self.side]:
            return 100
        if around(target) & self.own[self.ply][1 - self.side]:
            return 6 * TOP[move >> 12]
        return TOP[move >> 12]

    def is_tactical(self) -> flag:
        own: i32 = self.side
        return (self.own[self.ply][own] & around(GOAL[own])) != 0
