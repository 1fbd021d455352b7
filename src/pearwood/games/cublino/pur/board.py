"""The rules of Cublino Pur.

Half turns commute, so the orientation after a chain depends only on where it starts and ends.
That lets the generator flood a bitboard and never walk the paths; `spell` finds a path when asked.
"""

import cython
from cython.cimports.pearwood.compiled.native import ONGOING, Ints, bit, bit_count, flag, i32, lowest_bit, u64
from cython.cimports.pearwood.games.cublino.board import GOAL, SQUARES, CublinoBoard

from pearwood.errors import PositionError
from pearwood.games.cublino.die import TIPPED
from pearwood.games.cublino.layout import NAMES
from pearwood.values import Move, Player

_ALONG_FILE = [TIPPED[TIPPED[die][0]][0] for die in range(24)]
_ALONG_RANK = [TIPPED[TIPPED[die][2]][2] for die in range(24)]
# By whether the numbers of jumps along files (1) and along ranks (2) are odd.
JUMPED = [[die, _ALONG_FILE[die], _ALONG_RANK[die], _ALONG_FILE[_ALONG_RANK[die]]] for die in range(24)]
_SPELLINGS: dict[int, Move] = {}


class PurBoard(CublinoBoard):
    def __init__(self, repeat: i32, stall: i32, backward: flag, jump_turn: flag, tip_jump: flag) -> None:
        super().__init__(repeat, stall, backward)
        self.scored = True
        self.jump_turn = jump_turn
        self.tip_jump = tip_jump
        if not cython.compiled:
            self.layers = [0] * 16

    def jumps(self, starts: u64, others: u64) -> u64:
        """The squares one jump from `starts`, among the dice `others`."""
        ends: u64 = (starts << 8 & others) << 8 | (starts >> 8 & others) >> 8
        if self.side == 0 or self.reversible:
            ends |= (starts << 1 & others) << 1
        if self.side == 1 or self.reversible:
            ends |= (starts >> 1 & others) >> 1
        return ends & SQUARES & ~others

    def chains(self, starts: u64, others: u64) -> u64:
        """`starts` and every square that a chain of jumps reaches from them."""
        reached: u64 = starts
        while starts:
            starts = self.jumps(starts, others) & ~reached
            reached |= starts
        return reached

    def jumped(self, orientation: i32, start: i32, end: i32) -> i32:
        """The orientation after any chain from `start` to `end`."""
        if not self.jump_turn:
            return orientation
        return JUMPED[orientation][(start ^ end) >> 1 & 1 | (start ^ end) >> 3 & 2]

    def generate(self, moves: Ints) -> i32:
        mine: u64 = self.own[self.ply][self.side]
        occupied: u64 = mine | self.own[self.ply][1 - self.side]
        count: i32 = 0
        while mine:
            origin: i32 = lowest_bit(mine)
            mine &= mine - 1
            others: u64 = occupied ^ bit(origin)
            ends: u64 = self.chains(bit(origin), others) ^ bit(origin)
            while ends:
                end: i32 = lowest_bit(ends)
                ends &= ends - 1
                moves[count] = self.jumped(self.dice[origin], origin, end) << 12 | origin << 6 | end
                count += 1

            tips: u64 = self.tip_targets[self.side][origin] & ~occupied
            listed: u64 = 0
            while tips:
                start: i32 = lowest_bit(tips)
                tips &= tips - 1
                orientation: i32 = self.tipped(origin, start)
                if not self.tip_jump:
                    moves[count] = orientation << 12 | origin << 6 | start
                    count += 1
                    continue
                ends = self.chains(bit(start), others) & ~listed
                # When jumps turn the die, chains after opposite tips agree wherever they meet.
                if self.jump_turn:
                    listed |= ends
                while ends:
                    end = lowest_bit(ends)
                    ends &= ends - 1
                    moves[count] = self.jumped(orientation, start, end) << 12 | origin << 6 | end
                    count += 1
        return count

    def points(self, side: i32, bonus: flag) -> i32:
        """A side's score; `bonus` counts 6 for each opposing die on its goal rank."""
        arrived: i32 = self.total(self.own[self.ply][side] & GOAL[side])
        return arrived + (6 * bit_count(self.own[self.ply][1 - side] & GOAL[side]) if bonus else 0)

    def lead(self, bonus: flag) -> i32:
        return self.points(self.side, bonus) - self.points(1 - self.side, bonus)

    def verdict(self) -> i32:
        if self.own[self.ply][0] != GOAL[0] and self.own[self.ply][1] != GOAL[1]:
            return ONGOING
        return max(-1, min(self.lead(False), 1))

    def cut_short_verdict(self) -> i32:
        return max(-1, min(self.lead(True), 1))

    def steps(self, origin: i32, square: i32, orientation: i32) -> dict[int, int]:
        found = super().steps(origin, square, orientation)
        after_tip: flag = (square ^ origin) & 9 != 0  # jumps keep the parity of both file and rank
        if self.tip_jump or not after_tip:
            others: u64 = (self.own[self.ply][0] | self.own[self.ply][1]) ^ bit(origin)
            ends: u64 = self.jumps(bit(square), others)
            while ends:
                found[lowest_bit(ends)] = self.jumped(orientation, square, lowest_bit(ends))
                ends &= ends - 1
        return found

    def route(self, start: i32, end: i32, others: u64) -> u64:
        """The shortest chain, first by name, as a 1 and then two bits a jump; or 0 if there is none."""
        # Layer n holds the squares from which `end` is n jumps away.
        layer: u64 = bit(end)
        reached: u64 = layer
        length: i32 = 0
        while not layer & bit(start):
            self.layers[length] = layer
            length += 1
            self.side ^= 1  # the other side's jumps are ours, run backwards
            layer = self.jumps(layer, others) & ~reached
            self.side ^= 1
            reached |= layer
            if not layer:
                return 0
        route: u64 = 1
        while length:
            length -= 1
            landing: i32 = lowest_bit(self.jumps(bit(start), others) & self.layers[length])
            route = route << 2 | (landing > start - 16) + (landing > start) + (landing > start + 2)
            start = landing
        return route

    def spell(self, move: i32) -> object:
        origin: i32 = move >> 6 & 63
        end: i32 = move & 63
        others: u64 = (self.own[self.ply][0] | self.own[self.ply][1]) ^ bit(origin)
        starts: u64 = self.tip_targets[self.side][origin] & ~others if (origin ^ end) & 9 else bit(origin)
        best: u64 = 0
        while starts:
            start: i32 = lowest_bit(starts)
            starts &= starts - 1
            if (start ^ end) & 9 or not (start in (origin, end) or self.tip_jump):
                continue
            if start == origin or self.jumped(self.tipped(origin, start), start, end) == move >> 12:
                route: u64 = self.route(start, end, others)
                # Starts come in order of name, so a later one must be a whole jump shorter.
                if route and (not best or 2 * route < best >> 12):
                    best = route << 12 | origin << 6 | start
        return _SPELLINGS.get(best) or _spelling(best)

    def side_effects(self) -> object:
        return 0

    def totals(self) -> tuple[int, ...]:
        return self.points(0, False), self.points(1, False), self.points(0, True), self.points(1, True)


def scores(cells: bytes, bonus: flag) -> dict[Player, int]:
    """Each player's points, however many dice there are: an editor's board may be too crowded to play on."""
    board: PurBoard = PurBoard(0, 0, False, False, False)
    if len(cells) != board.size:
        raise PositionError(f"this board has {board.size} cells, not {len(cells)}")
    board.set_dice(cells, board.size)
    return {"light": board.points(0, bonus), "dark": board.points(1, bonus)}


def _spelling(path: int) -> Move:
    """The Move for route << 12 | origin << 6 | start, which is kept for next time."""
    squares = list(dict.fromkeys([path >> 6 & 63, path & 63]))
    for shift in range(path.bit_length() - 3, 11, -2):
        squares.append(squares[len(squares) - 1] + (-16, -2, 2, 16)[path >> shift & 3])
    if len(_SPELLINGS) > 50_000:
        _SPELLINGS.clear()
    move = _SPELLINGS[path] = Move("-".join([NAMES[square] for square in squares]))
    return move
