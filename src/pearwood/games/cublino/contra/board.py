"""The rules of Cublino Contra."""

import cython
from cython.cimports.pearwood.compiled.native import (
    ONGOING,
    PASS,
    Ints,
    Words,
    bit,
    flag,
    i32,
    lowest_bit,
    u64,
)
from cython.cimports.pearwood.games.cublino.board import GOAL, KEYS, CublinoBoard, around

from pearwood.games.cublino.layout import NAMES
from pearwood.values import Move

MOVES = {
    origin << 6 | target: Move(f"{NAMES[origin]}-{NAMES[target]}")
    for origin in NAMES
    for target in (origin + 1, origin - 1, origin + 8, origin - 8)
    if target in NAMES
}


class ContraBoard(CublinoBoard):
    def __init__(self, repeat: i32, stall: i32, backward: flag, contact: flag, must_survive: flag) -> None:
        super().__init__(repeat, stall, backward)
        self.contact = contact
        self.must_survive = must_survive
        self.battle_count = 0
        if not cython.compiled:
            self.battle_log = [[0] * 6 for _ in range(14)]

    def generate(self, moves: Ints) -> i32:
        mine: u64 = self.own[self.ply][self.side]
        occupied: u64 = mine | self.own[self.ply][1 - self.side]
        count: i32 = 0
        while mine:
            origin: i32 = lowest_bit(mine)
            mine &= mine - 1
            targets: u64 = self.tip_targets[self.side][origin] & ~occupied
            while targets:
                target: i32 = lowest_bit(targets)
                targets &= targets - 1
                moves[count] = self.tipped(origin, target) << 12 | origin << 6 | target
                count += 1
        return count

    def make(self, move: i32) -> None:
        CublinoBoard.make(self, move)
        self.battle_count = 0
        if move == PASS or (bit(move & 63) & GOAL[1 - self.side] and not self.must_survive):
            return
        lost: u64 = self.contact_battles(move & 63) if self.contact else self.surround_battles()
        while lost:
            square: i32 = lowest_bit(lost)
            lost &= lost - 1
            owner: i32 = self.own[self.ply][1] >> square & 1
            self.own[self.ply][owner] ^= bit(square)
            self.keys[self.ply] ^= KEYS[owner][square][self.dice[square]]
            self.quiets[self.ply] = 0

    def fight(self, square: i32, attackers: u64, defenders: u64, at_risk: u64) -> u64:
        """Logs the battle for `square`, and returns what it removes: that, `at_risk` or nothing."""
        attack: i32 = self.total(attackers)
        defence: i32 = self.total(defenders)
        lost: u64 = bit(square) if attack > defence else at_risk if attack < defence else 0
        entry: Words = self.battle_log[self.battle_count]
        self.battle_count += 1
        entry[0] = square
        entry[1] = attackers
        entry[2] = defenders
        entry[3] = attack
        entry[4] = defence
        entry[5] = lost
        return lost

    def surround_battles(self) -> u64:
        lost: u64 = 0
        side: i32
        for side in range(2):
            friends: u64 = self.own[self.ply][side]
            foes: u64 = self.own[self.ply][1 - side]
            contested: u64 = friends & (
                (foes << 1 & foes >> 1)
                | (foes << 8 & foes >> 8)
                | ((foes << 1 | foes >> 1) & (foes << 8 | foes >> 8))
            )
            while contested:
                square: i32 = lowest_bit(contested)
                contested &= contested - 1
                area: u64 = around(bit(square)) | bit(square)
                lost |= self.fight(square, area & foes, area & friends, 0)
        return lost

    def contact_battles(self, moved: i32) -> u64:
        movers: u64 = self.own[self.ply][1 - self.side]
        defenders: u64 = around(bit(moved)) & self.own[self.ply][self.side]
        waiting: u64 = defenders
        lost: u64 = 0
        while waiting:
            square: i32 = lowest_bit(waiting)
            waiting &= waiting - 1
            lost |= self.fight(square, around(bit(square)) & movers, defenders, bit(moved))
        return lost

    def verdict(self) -> i32:
        mine: u64 = self.own[self.ply][self.side]
        theirs: u64 = self.own[self.ply][1 - self.side]
        if theirs & GOAL[1 - self.side]:
            return -1
        if mine & GOAL[self.side]:
            return 1
        return ONGOING if mine and theirs else (mine != 0) - (theirs != 0)

    def soonest_win(self, side: i32) -> i32:
        # The goal takes a move a rank. A wipeout needs every opposing die met, and a ply closes one square.
        mine: u64 = self.own[self.ply][side]
        reach: u64 = around(mine) | mine
        ranks: u64 = GOAL[side]
        plies: i32
        for plies in range(1, 13):
            reach |= around(reach)
            if (plies & 1) == (side == self.side):
                ranks |= around(ranks)
            if mine & ranks or not self.own[self.ply][1 - side] & ~reach:
                return plies
        return 12

    def ending_name(self) -> str:
        arrived: u64 = self.own[self.ply][0] & GOAL[0] | self.own[self.ply][1] & GOAL[1]
        return "goal" if arrived else "wipeout"

    def spell(self, move: i32) -> object:
        return MOVES[move & 4095]

    def side_effects(self) -> object:
        return None if self.battle_count else 0

    def battles(self) -> list[list[int]]:
        """The last move's battles: square, attackers, defenders, attack, defence and dice lost."""
        index: i32
        return [list(self.battle_log[index]) for index in range(self.battle_count)]
