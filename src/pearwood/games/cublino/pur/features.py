"""What the engine sees of a Pur position. "Whose" is 0 for the side to move and 1 for the other."""

from cython.cimports.pearwood.compiled.native import PASS, Ints, bit_count, i32, lowest_bit, u64
from cython.cimports.pearwood.games.cublino.board import GOAL, PLACE, SEEN_BY, SQUARES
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
}
ARRIVED_AT, DISTANCE_AT, EFFORT_AT, POINTS_AT, RACE_AT, STANDING_AT, STALL_AT, LINKS_AT = [
    sum(list(GROUPS.values())[:group]) for group in range(1, len(GROUPS))
]
INPUTS = sum(GROUPS.values())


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

    def move_order_score(self, move: i32) -> i32:
        if move == PASS:
            return 0
        side: i32 = self.side
        origin: i32 = move >> 6 & 63
        before: i32 = EFFORT[PLACE[side][origin]][SEEN_BY[side][self.dice[origin]]]
        return 8 * (before - EFFORT[PLACE[side][move & 63]][SEEN_BY[side][move >> 12]])
