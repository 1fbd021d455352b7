"""What the engine sees of a Pur position. "Whose" is 0 for the side to move and 1 for the other."""

from itertools import accumulate

from cython.cimports.pearwood.compiled.native import (
    MOVE_FEATURES,
    Ints,
    bit,
    bit_count,
    i32,
    lowest_bit,
    u64,
)
from cython.cimports.pearwood.games.cublino.board import GOAL, PLACE, SEEN_BY, SQUARES, around
from cython.cimports.pearwood.games.cublino.pur.board import PurBoard

from pearwood.games.cublino.die import ORIENTATIONS, TIPPED

# Each group of inputs starts where the one before ends.
GROUPS = {
    "dice": 2 * 49 * 24,  # whose, place, orientation
    "arrived": 8 * 8,  # how many dice each side has on its goal rank
    "distance": 2 * 43,  # whose, ranks still to go
    "effort": 2 * 64,  # whose, tips still needed to bring every die home on a 6
    "points": 2 * 43,  # whose, pips on the goal rank
    "race": 41,  # my lead in effort, from -20 to 20
    "standing": 41,  # my lead if the game were cut short, from -20 to 20
    "stall": 3 * 13,  # who would win a stall, and how near it is
    "links": 2 * 2 * 8,  # whose, forward or sideways, jumps on offer
    "jumpers": 2 * 5 * 24,  # a die that can jump forward: whose, rank, orientation
}
_ENDS = list(accumulate(GROUPS.values()))
ARRIVED_AT, DISTANCE_AT, EFFORT_AT, POINTS_AT, RACE_AT = _ENDS[:5]
STANDING_AT, STALL_AT, LINKS_AT, JUMPERS_AT, INPUTS = _ENDS[5:]
MOVE_GROUPS = {
    "start": 49 * 3,  # place, whether the die ends to the west, on its file or to the east
    "gain": 17 * 7,  # effort saved from -8 to 8, ranks gained
    "landing": 2 * 7 * 24,  # whether it gains a rank; its rank and orientation afterwards
    "leaving": 2 * 7 * 24,  # and before
    "neighbours": 2 * 9 * 18,  # whether it gains a rank; who is before and behind it, then and now
}
GAIN_AT, LANDING_AT, LEAVING_AT, NEIGHBOURS_AT, MOVE_INPUTS = accumulate(MOVE_GROUPS.values())


def efforts() -> list[list[int]]:
    """By place and orientation: tips to the goal on an empty board, plus one for each pip short of 6."""
    table = [[6 - faces[0] if place % 7 == 6 else 99 for faces in ORIENTATIONS] for place in range(49)]
    waiting = [(place, die) for place in range(6, 49, 7) for die in range(24)]
    for place, die in waiting:
        # Backwards from the goal: undo a tip north, east or west.
        for before, way in ((place - 1 if place % 7 else -1, 1), (place - 7, 3), (place + 7, 2)):
            if 0 <= before < 49 and table[before][TIPPED[die][way]] > table[place][die] + 1:
                table[before][TIPPED[die][way]] = table[place][die] + 1
                waiting.append((before, TIPPED[die][way]))
    return table


EFFORT = efforts()


def on_file(square: i32, dice: u64, theirs: u64, side: i32) -> i32:
    """Who stands before `square` and who behind it, as two digits: 0 for no one, 1 for me, 2 for them."""
    north: i32 = (dice >> square + 1 & 1) + (theirs >> square + 1 & 1)
    south: i32 = (dice << 1 >> square & 1) + (theirs << 1 >> square & 1)
    return 3 * south + north if side else 3 * north + south


class PurFeatures(PurBoard):
    def input_count(self) -> i32:
        return INPUTS

    def features(self, active: Ints) -> i32:
        count: i32 = self.die_features(active)
        occupied: u64 = self.own[self.ply][0] | self.own[self.ply][1]
        free: u64 = SQUARES & ~occupied
        arrived: i32 = 0
        race: i32 = 0
        whose: i32
        for whose in range(2):
            side: i32 = self.side ^ whose
            dice: u64 = self.own[self.ply][side]
            arrived = 8 * arrived + bit_count(dice & GOAL[side])
            forward: u64 = (dice >> 1 & occupied) >> 1 if side else (dice << 1 & occupied) << 1
            sideways: u64 = (dice >> 8 & occupied) >> 8 | (dice << 8 & occupied) << 8
            jumpers: u64 = (forward & free) << 2 if side else (forward & free) >> 2
            while jumpers and count < 31:  # a crowded board can have more than there is room for
                jumper: i32 = lowest_bit(jumpers)
                jumpers &= jumpers - 1
                rank: i32 = 6 - (jumper & 7) if side else jumper & 7
                active[count] = JUMPERS_AT + 24 * (5 * whose + rank) + SEEN_BY[side][self.dice[jumper]]
                count += 1
            distance: i32 = 0
            effort: i32 = 0
            while dice:
                square: i32 = lowest_bit(dice)
                dice &= dice - 1
                distance += square & 7 if side else 6 - (square & 7)
                effort += EFFORT[PLACE[side][square]][SEEN_BY[side][self.dice[square]]]
            race += effort if whose else -effort
            active[count] = DISTANCE_AT + 43 * whose + distance
            active[count + 1] = EFFORT_AT + 64 * whose + min(effort, 63)
            active[count + 2] = POINTS_AT + 43 * whose + self.points(side, False)
            active[count + 3] = LINKS_AT + 16 * whose + bit_count(forward & free)
            active[count + 4] = LINKS_AT + 16 * whose + 8 + min(bit_count(sideways & free), 7)
            count += 5
        lead: i32 = self.lead(True)
        active[count] = ARRIVED_AT + arrived
        active[count + 1] = RACE_AT + 20 + max(-20, min(race, 20))
        active[count + 2] = STANDING_AT + 20 + max(-20, min(lead, 20))
        active[count + 3] = STALL_AT + 13 * (1 + max(-1, min(lead, 1))) + (self.until_stall() >> 1)
        return count + 4

    def move_input_count(self) -> i32:
        return MOVE_INPUTS

    def move_row_count(self) -> i32:
        return GAIN_AT

    def move_features(self, moves: Ints, count: i32, active: Ints) -> None:
        side: i32 = self.side
        theirs: u64 = self.own[self.ply][1 - side]
        index: i32
        for index in range(count):
            origin: i32 = moves[index] >> 6 & 63
            target: i32 = moves[index] & 63
            start: i32 = PLACE[side][origin]
            end: i32 = PLACE[side][target]
            before: i32 = SEEN_BY[side][self.dice[origin]]
            after: i32 = SEEN_BY[side][moves[index] >> 12]
            old_rank: i32 = 6 - (origin & 7) if side else origin & 7
            new_rank: i32 = 6 - (target & 7) if side else target & 7
            gains: i32 = new_rank > old_rank
            sideways: i32 = (end - new_rank) - (start - old_rank)
            saved: i32 = max(-8, min(EFFORT[start][before] - EFFORT[end][after], 8))
            others: u64 = self.own[self.ply][side] ^ bit(origin) | theirs
            beyond: u64 = bit(target) >> 2 if side else bit(target) << 2
            neighbours: i32 = 9 * gains + on_file(origin, others, theirs, side)
            neighbours = 18 * neighbours + 2 * on_file(target, others, theirs, side) + (beyond & others != 0)
            at: i32 = MOVE_FEATURES * index
            active[at] = 3 * start + (sideways >= 0) + (sideways > 0)
            active[at + 1] = GAIN_AT + 7 * (8 + saved) + max(0, new_rank - old_rank)
            active[at + 2] = LANDING_AT + 24 * (7 * gains + new_rank) + after
            active[at + 3] = LEAVING_AT + 24 * (7 * gains + old_rank) + before
            active[at + 4] = NEIGHBOURS_AT + neighbours

    def noisy_moves(self, moves: Ints) -> i32:
        """Those that bring a die home."""
        goal: u64 = GOAL[self.side]
        if not self.own[self.ply][self.side] & around(around(around(goal))) & ~goal:
            return 0
        count: i32 = 0
        index: i32
        for index in range(self.generate(moves)):
            if bit(moves[index] & 63) & goal and not bit(moves[index] >> 6 & 63) & goal:
                moves[count] = moves[index]
                count += 1
        return count
