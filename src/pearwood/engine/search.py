"""Principal variation search. Scores are for the side to move."""

from math import log

import cython
from cython.cimports.pearwood.compiled.board import check_range
from cython.cimports.pearwood.compiled.native import (
    EXACT,
    LOWER,
    MAX_MOVES,
    MAX_PLY,
    NO_MOVE,
    ONGOING,
    PROVEN,
    STALL_HORIZON,
    UPPER,
    WIN,
    Ints,
    entry_bound,
    entry_depth,
    entry_move,
    entry_score,
    flag,
    i32,
    scramble,
    u64,
)
from cython.cimports.pearwood.engine.walker import Walker

from pearwood.errors import PearwoodError

# In sixteenths of a ply, by depth and by the move's place in the order.
REDUCTION = [[int(11 * log(d) * log(n + 1)) if d else 0 for n in range(32)] for d in range(32)]


class Searcher(Walker):
    def begin(self, occurrences: dict[int, int]) -> None:
        self.root_count = 0  # the last root's moves may not be legal here
        Walker.begin(self, occurrences)

    def set_root(self, moves: list[int], biases: list[int], contempt: i32) -> None:
        """The moves to choose from, each with a bonus to its score, and how much a draw displeases."""
        self.check_root()
        if not len(set(moves).intersection(self.board.codes())) == len(moves) == len(biases):
            raise PearwoodError("the root needs legal moves, each once and each with a bias")
        if not cython.compiled:
            self.biases = [0] * MAX_MOVES
            self.statics = [0] * (MAX_PLY + 2)
            self.line_ends = [0] * (MAX_PLY + 2)
            self.lines = [[0] * (MAX_PLY + 2) for _ in range(MAX_PLY + 2)]
        self.root_count = len(moves)
        self.contempt = contempt
        self.statics[0] = self.evaluate()
        index: i32
        for index in range(self.root_count):
            self.lists[0][index] = moves[index]
            self.biases[index] = biases[index]

    def best_line(
        self, first: i32, depth: i32, guess: i32, any_win: flag = False
    ) -> tuple[int, list[int]] | None:
        """Brings the best root move from `first` on to `first`, and returns its score and line.

        When the search is stopped, this is the best that was seen to the end, if any was.
        With `any_win` the first win will do, though it may not be the fastest.
        """
        self.check_root()
        check_range("the first root move", first, 0, self.root_count - 1)
        check_range("the depth", depth, 1, MAX_PLY)
        check_range("the guess", guess, -WIN, WIN)
        margin: i32 = 30 if depth > 4 and abs(guess) < PROVEN else 2 * WIN
        alpha: i32 = max(guess - margin, -WIN)
        beta: i32 = min(guess + margin, WIN)
        self.improved = False
        with cython.nogil:
            while True:
                score: i32 = self.search_root(first, depth, alpha, beta)
                if self.stopped or alpha < score < beta or (any_win and score > PROVEN):
                    break
                margin *= 3
                if score <= alpha:
                    alpha = max(score - margin, -WIN)
                else:
                    beta = min(score + margin, WIN)
        if not self.improved:
            return None
        index: i32
        return self.root_score, [self.lines[0][index] for index in range(self.line_ends[0])]

    def search_root(self, first: i32, depth: i32, alpha: i32, beta: i32) -> i32:
        moves: Ints = self.lists[0]
        best: i32 = -WIN
        index: i32
        for index in range(first, self.root_count):
            move: i32 = moves[index]
            # Wins and losses are exact: no bias shifts them, or a bound among them.
            bias: i32 = self.biases[index]
            floor: i32 = alpha - bias if abs(alpha) < PROVEN else alpha
            ceiling: i32 = beta - bias if abs(beta) < PROVEN else beta
            self.enter(move, 0)
            score: i32 = floor + 1
            if index > first + 3 and depth > 3:
                score = -self.search(depth - 2 - (depth > 6), -floor - 1, -floor, 1)
            if index > first and depth > 1 and score > floor:
                score = -self.search(depth - 1, -floor - 1, -floor, 1)
            if score > floor:
                score = -self.search(depth - 1, -ceiling, -floor, 1)
            self.board.unmake()
            if self.stopped:
                break
            biased: i32 = score + bias if abs(score) < PROVEN else score
            best = max(best, biased)
            if biased > alpha:
                alpha = biased
                self.root_score = score
                self.improved = True
                self.extend_line(move, 0)
                place: i32
                for place in range(index, first, -1):
                    moves[place] = moves[place - 1]
                    self.biases[place] = self.biases[place - 1]
                moves[first] = move
                self.biases[first] = bias
                if alpha >= beta:
                    break
        return best

    def search(self, depth: i32, alpha: i32, beta: i32, ply: i32) -> i32:
        self.line_ends[ply] = ply
        if self.tick():
            return 0

        # 1. Endings. A position that has stood before is scored as if it ended the game, since
        #    whoever chose to come back to it would do so again; but only a real ending is a proof.
        verdict: i32 = self.board.verdict()
        if verdict != ONGOING:
            return self.ended(verdict, ply)
        key: u64 = self.path[ply]
        until_stall: i32 = self.board.until_stall()
        if not until_stall:
            return self.ended(self.board.cut_short_verdict(), ply)
        if self.board.quiets[ply] >= 2 or self.board.reversible:
            times: i32 = self.times_before(key) + self.times_on_path(key, ply)
            if times:
                verdict = self.board.cut_short_verdict()
                if verdict and not 0 < self.board.repeat <= times + 1:
                    return 1000 * verdict if self.board.repeat or self.board.stall else 0
                return self.ended(verdict, ply)

        # 2. The horizon, which forcing play pushes back a little.
        if ply >= MAX_PLY - 1 or (depth <= 0 and (depth <= -2 or not self.board.is_tactical())):
            return self.evaluate()

        # 3. No line can beat a faster win.
        alpha = max(alpha, ply - WIN)
        beta = min(beta, WIN - ply - 1)
        if alpha >= beta:
            return alpha

        # 4. The table. Near a stall the quiet count is part of the position.
        principal: flag = beta - alpha > 1
        if until_stall < STALL_HORIZON:
            key ^= scramble(until_stall)
        static: i32 = self.evaluate()  # first, while the table's entry is on its way from memory
        self.statics[ply] = static
        entry: u64 = self.table.probe(key)
        if entry:
            held: i32 = entry_score(entry)
            held += -ply if held > PROVEN else ply if held < -PROVEN else 0
            if (
                not principal
                and entry_depth(entry) >= depth
                and entry_bound(entry) & (LOWER if held >= beta else UPPER)
            ):
                return held
            if abs(held) < PROVEN and entry_bound(entry) & (LOWER if held > static else UPPER):
                static = held
        elif depth >= 5:
            depth -= 1

        # 5. Far enough ahead, near the horizon, to need no search.
        prunable: flag = not principal and abs(beta) < PROVEN
        if prunable and 0 < depth <= 6 and static - 35 * depth >= beta:
            return (static + beta) >> 1

        # 6. The moves: the table's first, and the rest ranked only if that one fails.
        count: i32 = self.board.legal(self.lists[ply])
        if not count:
            return self.ended(self.board.blocked_verdict(), ply)
        hinted: i32 = entry != 0 and self.put_first(entry_move(entry), ply, count)
        rising: i32 = ply < 2 or self.statics[ply] > self.statics[ply - 2]
        floor: i32 = alpha
        best: i32 = -WIN
        best_move: i32 = NO_MOVE
        index: i32
        for index in range(count):
            # 7. Near the horizon, drop late moves, and all when far behind; unless all so far lose.
            if prunable and best > -PROVEN and index >= 2 + (3 * depth * depth >> 3 - rising):
                break
            if prunable and best > -PROVEN and 0 < depth <= 3 and static + 55 * depth <= alpha:
                break
            if index == hinted:
                self.rank_moves(ply, index, count, depth >= 10)
            move: i32 = self.pick(ply, index, count) if index >= hinted else self.lists[ply][0]

            # 8. Later moves are searched less deeply, and with a null window, until they surprise.
            next_depth: i32 = depth - (count > 1 or depth <= 0 or ply > 48)
            reduction: i32 = 0
            if index and depth >= 2:
                reduction = REDUCTION[min(depth, 31)][min(index, 31)]
                reduction += 8 - 12 * principal - 6 * rising - (self.reputation(move, ply) >> 9)
                reduction = max(0, min(reduction >> 4, next_depth - 1))
            self.enter(move, ply)
            score: i32 = alpha + 1
            if reduction:
                score = -self.search(next_depth - reduction, -alpha - 1, -alpha, ply + 1)
            if score > alpha and (index or not principal):
                score = -self.search(next_depth, -alpha - 1, -alpha, ply + 1)
            if score > alpha and principal:
                score = -self.search(next_depth, -beta, -alpha, ply + 1)
            self.board.unmake()
            if self.stopped:
                return 0

            best = max(best, score)
            if score > alpha:
                alpha = score
                best_move = move
                if principal:
                    self.extend_line(move, ply)
                if score >= beta:
                    self.reward(ply, index, max(depth, 1))
                    break

        # 9. Wins and losses are stored by their distance from here.
        stored: i32 = best + (ply if best > PROVEN else -ply if best < -PROVEN else 0)
        bound: i32 = LOWER if best >= beta else EXACT if best > floor else UPPER
        self.table.store(key, best_move, stored, max(depth, 0), bound)
        return best

    def ended(self, verdict: i32, ply: i32) -> i32:
        if verdict:
            return verdict * (WIN - ply)
        return self.contempt if ply & 1 else -self.contempt

    def extend_line(self, move: i32, ply: i32) -> None:
        """The best line from `ply` is now `move`, and then the best line from the next."""
        self.lines[ply][ply] = move
        self.line_ends[ply] = self.line_ends[ply + 1]
        later: i32
        for later in range(ply + 1, self.line_ends[ply]):
            self.lines[ply][later] = self.lines[ply + 1][later]
