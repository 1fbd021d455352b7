"""Principal variation search. Scores are for the side to move."""

from math import log

import cython
from cython.cimports.pearwood.compiled.board import Board, check_range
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
    touch,
    u64,
)
from cython.cimports.pearwood.engine.network import Network
from cython.cimports.pearwood.engine.transposition import TranspositionTable
from cython.cimports.pearwood.engine.worker import SearchWorker

from pearwood.definition.search import Margins
from pearwood.errors import PearwoodError

USUAL_MARGINS = Margins()
REPETITION_SCORE = 1000  # of a line that heads for a repetition which would win
_REPETITION_SCORE = REPETITION_SCORE
# How late a move is, in 16ths: by the depth, and by the move's place in the order.
LATENESS = [[int(16 * log(d) * log(n + 1)) if d else 0 for n in range(32)] for d in range(32)]


class Searcher(SearchWorker):
    def __init__(
        self, board: Board, network: Network, table: TranspositionTable, margins: Margins = USUAL_MARGINS
    ) -> None:
        SearchWorker.__init__(self, board, network, table)
        for name, value in zip(margins._fields, margins, strict=True):
            check_range(name, value, -4000, 4000)
        self.reverse_futility = margins.reverse_futility
        self.futility = margins.futility
        self.late_moves = margins.late_moves
        self.unlikely = margins.unlikely
        self.unlikely_by_depth = margins.unlikely_by_depth
        self.base_reduction = margins.reduction
        self.late_reduction = margins.late_reduction
        self.prior_reduction = margins.prior_reduction
        self.history_weight = margins.history
        self.killer_bonus = margins.killer
        self.evaluation_depth = margins.evaluation_depth
        self.singular = margins.singular
        self.quiescence = margins.quiescence

    def begin(self, occurrences: dict[int, int]) -> None:
        self.root_count = 0  # the last root's moves may not be legal here
        SearchWorker.begin(self, occurrences)

    def set_root(self, moves: list[int], biases: list[int], contempt: i32) -> None:
        """The moves to choose from, each with a bonus to its score, and the penalty for a draw."""
        self.check_root()
        if not len(set(moves).intersection(self.board.codes())) == len(moves) == len(biases):
            raise PearwoodError("the root needs legal moves, each once and each with a bias")
        if not cython.compiled:
            self.biases = [0] * MAX_MOVES
            self.evaluations = [0] * 32768  # a cache: the key's high 48 bits, and the score
            self.evaluated = [False] * (MAX_PLY + 2)  # whether the ply's `hidden` is this position's
            self.excluded = [0] * (MAX_PLY + 2)  # 1 more than a move that the ply leaves out
            self.static_evals = [0] * (MAX_PLY + 2)
            self.pv_ends = [0] * (MAX_PLY + 2)
            self.pv = [[0] * (MAX_PLY + 2) for _ in range(MAX_PLY + 2)]
        self.root_count = len(moves)
        self.contempt = contempt
        self.static_evals[0] = self.evaluate()
        index: i32
        for index in range(self.root_count):
            self.picker.moves[0][index] = moves[index]
        self.order_moves(0, self.root_count, False)
        for index in range(self.root_count):
            self.picker.scores[0][index] += 4 * biases[index]
        for index in range(self.root_count):
            self.biases[index] = biases[moves.index(self.picker.pick(0, index, self.root_count))]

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
        # Aspiration windows: a narrow window round the guess, widened each time the score falls outside.
        margin: i32 = 30 if depth > 4 and abs(guess) < PROVEN else 2 * WIN
        alpha: i32 = max(guess - margin, -WIN)
        beta: i32 = min(guess + margin, WIN)
        self.pv_found = False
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
        if not self.pv_found:
            return None
        index: i32
        return self.root_score, [self.pv[0][index] for index in range(self.pv_ends[0])]

    def search_root(self, first: i32, depth: i32, alpha: i32, beta: i32) -> i32:
        moves: Ints = self.picker.moves[0]
        best: i32 = -WIN
        index: i32
        for index in range(first, self.root_count):
            move: i32 = moves[index]
            # Wins and losses are exact: no bias shifts them, or a bound among them.
            bias: i32 = self.biases[index]
            move_alpha: i32 = alpha - bias if abs(alpha) < PROVEN else alpha
            move_beta: i32 = beta - bias if abs(beta) < PROVEN else beta
            self.make_move(move, 0)
            score: i32 = move_alpha + 1
            # A late move reduction, then a null window at full depth, and only then the full window.
            reduction: i32 = min(LATENESS[min(depth, 31)][min(index - first, 31)] * 6 >> 8, depth - 2)
            if reduction > 0:
                score = -self.search(depth - 1 - reduction, -move_alpha - 1, -move_alpha, 1)
            if index > first and depth > 1 and score > move_alpha:
                score = -self.search(depth - 1, -move_alpha - 1, -move_alpha, 1)
            if score > move_alpha:
                score = -self.search(depth - 1, -move_beta, -move_alpha, 1)
            self.board.unmake()
            if self.stopped:
                break
            biased: i32 = score + bias if abs(score) < PROVEN else score
            best = max(best, biased)
            if biased > alpha:
                alpha = biased
                self.root_score = score
                self.pv_found = True
                self.update_pv(move, 0)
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
        self.pv_ends[ply] = ply
        if self.count_node():
            return 0

        # 1. Endings and repetitions. A position that has stood before is scored as if it ended the game,
        #    since whoever chose to come back to it would do so again; but only a real ending is a proof.
        verdict: i32 = self.board.verdict()
        if verdict != ONGOING:
            return self.terminal_score(verdict, ply)
        key: u64 = self.keys[ply]
        until_stall: i32 = self.board.until_stall()
        if not until_stall:
            return self.terminal_score(self.board.cut_short_verdict(), ply)
        if self.board.quiets[ply] >= 2 or self.board.reversible:
            times: i32 = self.times_in_game(key) + self.times_on_path(key, ply)
            if times:
                verdict = self.board.cut_short_verdict()
                if verdict and not 0 < self.board.repeat <= times + 1:
                    return _REPETITION_SCORE * verdict if self.board.repeat or self.board.stall else 0
                return self.terminal_score(verdict, ply)

        # 2. The horizon. Tactical positions get up to two more plies, and then comes the quiescence search.
        if ply >= MAX_PLY - 1 or (depth <= 0 and (depth <= -2 or not self.board.is_tactical())):
            return self.quiesce(min(4, MAX_PLY - 1 - ply) if self.quiescence else 0, alpha, beta, ply)

        # 3. Mate distance pruning: no line can beat a faster win.
        alpha = max(alpha, ply - WIN)
        beta = min(beta, WIN - ply - 1)
        if alpha >= beta:
            return alpha

        # 4. Transposition table cutoff. Near a stall the quiet count is part of the position.
        pv_node: flag = beta - alpha > 1
        if until_stall < STALL_HORIZON:
            key ^= scramble(until_stall)
        excluded: i32 = self.excluded[ply]
        if excluded:
            key ^= scramble(excluded + STALL_HORIZON)
        touch(self.table.words, self.table.bucket(key))
        static_eval: i32 = self.static_score(ply)  # first, while the table's entry is on its way from memory
        self.static_evals[ply] = static_eval
        entry: u64 = self.table.probe(key)
        tt_score: i32 = entry_score(entry)
        if entry:
            tt_score += -ply if tt_score > PROVEN else ply if tt_score < -PROVEN else 0
            if (
                not pv_node
                and entry_depth(entry) >= depth
                and entry_bound(entry) & (LOWER if tt_score >= beta else UPPER)
            ):
                return tt_score
            if abs(tt_score) < PROVEN and entry_bound(entry) & (LOWER if tt_score > static_eval else UPPER):
                static_eval = tt_score
        elif depth >= 5:
            depth -= 1  # internal iterative reduction: with no entry, the moves are poorly ordered

        # 5. Reverse futility pruning: far enough ahead, near the horizon, to need no search.
        prunable: flag = not pv_node and abs(beta) < PROVEN
        if prunable and 0 < depth <= 6 and static_eval - self.reverse_futility * depth >= beta:
            return (static_eval + beta) >> 1

        # 6. Singular extension, if only the table's move is good; or multi-cut, if another beats beta too.
        extension: i32 = 0
        trusted: flag = entry_bound(entry) & LOWER != 0 and entry_depth(entry) >= depth - 3
        if self.singular and depth >= 6 and trusted and abs(tt_score) < PROVEN and not excluded and ply < 40:
            lower_beta: i32 = tt_score - (self.singular * depth >> 2)
            extension = self.score_without(entry_move(entry), (depth - 1) // 2, lower_beta, ply) < lower_beta
            if not extension and lower_beta >= beta and not pv_node:
                return lower_beta

        # 7. Staged move ordering: the table's move first, and the rest scored only if that one fails.
        count: i32 = self.board.legal(self.picker.moves[ply])
        if not count:
            return self.terminal_score(self.board.blocked_verdict(), ply)
        first_unordered: i32 = entry != 0 and self.picker.put_first(entry_move(entry), ply, count)
        improving: i32 = ply < 2 or self.static_evals[ply] > self.static_evals[ply - 2]
        original_alpha: i32 = alpha
        best: i32 = -WIN
        best_move: i32 = NO_MOVE
        best_prior: i32 = 0
        index: i32
        for index in range(count):
            # 8. Late move pruning, futility pruning, and pruning by the prior; none while every move loses.
            may_prune: flag = prunable and best > -PROVEN
            if may_prune and index >= 2 + (self.late_moves * depth * depth >> 6 - improving):
                break
            if may_prune and 0 < depth <= 3 and static_eval + self.futility * depth <= alpha:
                break
            if index == first_unordered:
                if not self.evaluated[ply]:
                    self.evaluate()
                best_prior = self.order_moves(ply, count, depth >= self.evaluation_depth)
            move: i32 = self.picker.moves[ply][0]
            behind: i32 = 0
            if index >= first_unordered:
                move = self.picker.pick(ply, index, count)
                behind = min(best_prior - self.picker.scores[ply][index], 2048)
            if move + 1 == excluded:
                continue
            if may_prune and behind > self.unlikely + self.unlikely_by_depth * depth:
                break

            # 9. One-reply extension and late move reductions. As principal variation search has it, a
            #    later move gets a null window, and is searched again only if it beats alpha.
            next_depth: i32 = depth - (count > 1 or depth <= 0 or ply > 48)
            if not index and count > 1:
                next_depth += extension
            reduction: i32 = 0
            if index and depth >= 2:
                reduction = self.late_reduction * LATENESS[min(depth, 31)][min(index, 31)] >> 4
                reduction += self.base_reduction + (self.prior_reduction * behind >> 8)
                reduction = max(0, min(reduction - 12 * pv_node - 6 * improving >> 4, next_depth - 1))
            self.make_move(move, ply)
            score: i32 = alpha + 1
            if reduction:
                score = -self.search(next_depth - reduction, -alpha - 1, -alpha, ply + 1)
            if score > alpha and (index or not pv_node):
                score = -self.search(next_depth, -alpha - 1, -alpha, ply + 1)
            if score > alpha and pv_node:
                score = -self.search(next_depth, -beta, -alpha, ply + 1)
            self.board.unmake()
            if self.stopped:
                return 0

            best = max(best, score)
            if score > alpha:
                alpha = score
                best_move = move
                if pv_node:
                    self.update_pv(move, ply)
                if score >= beta:
                    self.picker.record_cutoff(ply, index, max(depth, 1))
                    break

        # 10. The table stores wins and losses by their distance from here, not from the root.
        stored: i32 = best + (ply if best > PROVEN else -ply if best < -PROVEN else 0)
        bound: i32 = LOWER if best >= beta else EXACT if best > original_alpha else UPPER
        self.table.store(key, best_move, stored, max(depth, 0), bound)
        return best

    def score_without(self, move: i32, depth: i32, beta: i32, ply: i32) -> i32:
        """A null-window search of this position that leaves one move out."""
        self.excluded[ply] = move + 1
        score: i32 = self.search(depth, beta - 1, beta, ply)
        self.excluded[ply] = 0
        return score

    def quiesce(self, left: i32, alpha: i32, beta: i32, ply: i32) -> i32:
        """The side to move stands pat or makes a noisy move, for up to `left` plies."""
        best: i32 = self.static_score(ply)
        if not left or best >= beta or best + self.quiescence < alpha:
            return best
        count: i32 = self.board.noisy_moves(self.picker.moves[ply])
        index: i32
        for index in range(count):
            self.count_node()
            self.board.make(self.picker.moves[ply][index])
            self.keys[ply + 1] = self.board.key()
            verdict: i32 = self.board.verdict()
            if verdict == ONGOING:
                best = max(best, -self.quiesce(left - 1, -beta, -max(alpha, best), ply + 1))
            else:
                best = max(best, -self.terminal_score(verdict, ply + 1))
            self.board.unmake()
            if best >= beta:
                break
        return best

    def static_score(self, ply: i32) -> i32:
        """The evaluation, from the cache if it is there."""
        key: u64 = self.keys[ply] ^ scramble(self.board.until_stall())
        cached: u64 = self.evaluations[key & 32767]
        score: i32 = cached & 65535
        self.evaluated[ply] = (cached ^ key) >> 16 != 0 or not score
        if self.evaluated[ply]:
            score = self.evaluate() + 32768
            self.evaluations[key & 32767] = key >> 16 << 16 | score
        return score - 32768

    def terminal_score(self, verdict: i32, ply: i32) -> i32:
        if verdict:
            return verdict * (WIN - ply)
        return self.contempt if ply & 1 else -self.contempt

    def update_pv(self, move: i32, ply: i32) -> None:
        """Triangular PV table: the line from `ply` is now `move`, and then the line from the next ply."""
        self.pv[ply][ply] = move
        self.pv_ends[ply] = self.pv_ends[ply + 1]
        later: i32
        for later in range(ply + 1, self.pv_ends[ply]):
            self.pv[ply][later] = self.pv[ply + 1][later]
