"""Depth-first proof-number search for a win of any length, led by the network.

A position's proof number estimates the nodes that its proof still needs: the least of its moves' where the
claimant moves, and their sum where the defender does. The network gives the first estimates. They only choose
where to look: a position is proven when one move, or every defence, leads to one that is.

Repetition and stall cannot spoil a proof, although the table holds no position's past:

- Each proven position has a bound on its plies, which falls with every move. So the fastest win from it never
  returns to a position, and need only avoid those that the game's past has all but used up.
- The whole proof is shorter than the plies left before a stall, even if every one of them were quiet.
"""

import cython
from cython.cimports.pearwood.compiled.board import check_range
from cython.cimports.pearwood.compiled.native import (
    MAX_MOVES,
    MAX_PLY,
    NO_MOVE,
    ONGOING,
    Ints,
    Longs,
    Words,
    flag,
    i32,
    i64,
    prefetch,
    u64,
)
from cython.cimports.pearwood.engine.proof_table import ProofTable
from cython.cimports.pearwood.engine.worker import SearchWorker

HOPELESS = 2**40 - 1  # the proof number of a position that cannot be won, or not in any time
_HOPELESS = HOPELESS
SHARED_FROM = 64  # threads keep out of each other's way where the threshold is above this
# First numbers are reckoned in eighths of a doubling. Their weights gave Nubiah's proofs the fewest nodes.
POWERS = [min(round(2 ** (eighths / 8)), HOPELESS // 1024) for eighths in range(256)]


class ProofSearcher(SearchWorker):
    def claim(self, claimant: i32, proofs: ProofTable, plies: i32 = MAX_PLY, shared: flag = False) -> None:
        """From now on the question is whether side `claimant` wins within `plies`. It follows `begin`.

        `shared` says that other threads work on the same table.
        """
        check_range("the claimant", claimant, 0, 1)
        check_range("the plies", plies, 0, MAX_PLY)
        self.check_root()
        self.claimant = claimant
        self.proofs = proofs
        self.shared = shared
        self.first_move = NO_MOVE  # the one being worked on
        self.longest = min(plies, MAX_PLY - 2)
        if self.board.stall:
            self.longest = min(self.longest, self.board.stall - self.board.quiets[0])
        # The root is left out, since no proof returns to it.
        self.avoids_past = False
        at: u64
        for at in range(self.repetitions_mask + 1):
            times: i32 = self.repetitions[2 * at + 1]
            if times and 0 < self.board.repeat <= times + 1 and self.repetitions[2 * at] != self.keys[0]:
                self.avoids_past = True
        if not cython.compiled:
            self.numbers = [[0] * MAX_MOVES for _ in range(MAX_PLY)]  # of each move at each ply
            self.child_keys = [[0] * MAX_MOVES for _ in range(MAX_PLY)]

    def attempt(self, line: list[int], threshold: i64, plies: i32 = MAX_PLY) -> tuple[int, int | None]:
        """Works on the position after `line` until it is won within `plies`, or its proof number passes
        `threshold`, or a limit comes. Returns that number, and the plies if it is proven."""
        check_range("the threshold", threshold, 0, _HOPELESS - 1)
        self.make_claimed_line(line)
        ply: i32 = len(line)
        room: i32 = min(max(plies, -1), self.longest - ply)
        with cython.nogil:
            number: i64 = self.settled(ply, room)
            if number == 1:
                number = self.stored(self.proofs.probe(self.proof_key()), room)
                if number > 0:
                    number = self.prove(self.proof_key(), threshold, ply, room)
        self.unmake_line()
        return (number, None) if number > 0 else (0, -number)

    def known_moves(self, line: list[int]) -> list[tuple[int, int, int | None]]:
        """The moves after `line`, one of each set of twins, with what `attempt` would begin from."""
        self.make_claimed_line(line)
        ply: i32 = len(line)
        count: i32 = self.board.legal(self.picker.moves[ply]) if self.board.verdict() == ONGOING else 0
        self.look_ahead(_HOPELESS, ply, self.longest - ply, count)
        self.estimate_moves(ply, count, 0, True)
        found: dict[int, tuple[int, int, int | None]] = {}
        index: i32
        for index in range(count):
            self.board.make(self.picker.moves[ply][index])
            number: i64 = self.numbers[ply][index]
            move: i32 = self.picker.moves[ply][index]
            found.setdefault(self.proof_key(), (move, number, None) if number > 0 else (move, 0, -number))
            self.board.unmake()
        self.unmake_line()
        return list(found.values())

    def winning_move(self, line: list[int], plies: i32) -> tuple[int, int] | None:
        """The claimant's move after `line` that wins within `plies`, and its plies; proven anew if lost."""
        self.make_claimed_line(line)
        ply: i32 = len(line)
        room: i32 = min(max(plies, -1), self.longest - ply)
        number: i64 = _HOPELESS
        with cython.nogil:
            if self.board.side == self.claimant and self.settled(ply, room) == 1:
                number = self.prove(self.proof_key(), _HOPELESS - 1, ply, room)
        self.unmake_line()
        return (self.last_winner, -number) if number < 0 else None

    def key_after(self, line: list[int]) -> int:
        self.make_claimed_line(line)
        key: u64 = self.proof_key()
        self.unmake_line()
        return key

    def make_claimed_line(self, line: list) -> None:  # type: ignore[type-arg]
        if self.proofs is None:
            raise ValueError("nothing has been claimed")
        check_range("the line's length", len(line), 0, MAX_PLY - 2)
        self.make_line(line)

    def proof_key(self) -> u64:
        """Mirror images share an entry, unless the game's past tells them apart."""
        return (self.board.key() if self.avoids_past else self.board.symmetric_key()) ^ self.claimant

    # Below, a number is a proof number from 2 up; or 1 if there is none yet; or minus a proof's plies.

    def settled(self, ply: i32, room: i32) -> i64:
        """What the rules alone say of the position, when the win must come within `room` plies."""
        verdict: i32 = self.board.verdict()
        if room < 0:
            return _HOPELESS
        if verdict != ONGOING:
            return self.ended(verdict)
        if self.board.soonest_win(self.claimant) > room or not room:
            return _HOPELESS
        if self.avoids_past and ply and self.times_in_game(self.board.key()) + 1 >= self.board.repeat:
            return _HOPELESS
        return 1

    def ended(self, verdict: i32) -> i64:
        return 0 if verdict == (1 if self.board.side == self.claimant else -1) else _HOPELESS

    def stored(self, entry: u64, room: i32) -> i64:
        plies: i32 = (entry >> 40 & 255) - 1
        if 0 <= plies <= room:
            return -plies
        entry_room: i32 = entry >> 48 & 127
        number: i64 = entry & _HOPELESS
        return number if number and entry_room >= room else 1

    def estimate(self, score: i32) -> i64:
        """A first proof number, from the score of the side to move and the least length of a win."""
        claimants: i32 = score if self.board.side == self.claimant else -score
        eighths: i32 = 70 + 6 * self.board.soonest_win(self.claimant) - (10 * claimants >> 8)
        return POWERS[max(8, min(eighths, 255))]

    def look_ahead(self, threshold: i64, ply: i32, room: i32, count: i32) -> flag:
        """Gives each move the number that the rules or the table have. Says whether any is left without."""
        numbers: Longs = self.numbers[ply]
        keys: Words = self.child_keys[ply]
        index: i32
        for index in range(count):
            self.board.make(self.picker.moves[ply][index])
            numbers[index] = self.settled(ply + 1, room - 1)
            if numbers[index] == 1:
                keys[index] = self.proof_key()
                prefetch(self.proofs.words, self.proofs.bucket(keys[index]))
                if self.board.quiets[ply + 1] >= 2 and self.is_on_path(ply + 1):
                    # No way on from here, though it may be from elsewhere: so high, and not hopeless.
                    numbers[index] = min(2 * threshold + 2, _HOPELESS)
            self.board.unmake()
        unknown: flag = False
        for index in range(count):
            if numbers[index] == 1:
                numbers[index] = self.stored(self.proofs.probe(keys[index]), room - 1)
                unknown |= numbers[index] == 1
        return unknown

    def is_on_path(self, ply: i32) -> flag:
        key: u64 = self.board.key()
        return key == self.keys[0] or self.times_on_path(key, ply) != 0

    def estimate_moves(self, ply: i32, count: i32, own: i64, by_evaluation: flag) -> None:
        """Gives a number to each move that has none: by evaluating it, or else by the policy and `own`."""
        numbers: Longs = self.numbers[ply]
        priors: Ints = self.picker.scores[ply]
        best: i32 = 0 if by_evaluation else self.order_moves(ply, count, False)
        index: i32
        for index in range(count):
            if numbers[index] != 1:
                continue
            if by_evaluation:
                self.count_node()
                self.board.make(self.picker.moves[ply][index])
                numbers[index] = self.estimate(self.evaluate())
                self.board.unmake()
            elif self.board.side == self.claimant:
                numbers[index] = 2 + (own * POWERS[min(32 + ((best - priors[index]) * 8 >> 8), 100)] >> 4)
            else:
                numbers[index] = 2 + own // POWERS[min(12 + ((best - priors[index]) * 4 >> 8), 100)]

    def wins_at_once(self, ply: i32, count: i32) -> flag:
        index: i32
        for index in range(count):
            self.board.make(self.picker.moves[ply][index])
            lost: flag = self.board.verdict() == -1
            self.board.unmake()
            if lost:
                self.last_winner = self.picker.moves[ply][index]
                return True
        return False

    def prove(self, key: u64, threshold: i64, ply: i32, room: i32) -> i64:
        began: i64 = self.nodes
        self.count_node()
        count: i32 = self.board.legal(self.picker.moves[ply])
        if not count:
            return self.ended(self.board.blocked_verdict())
        attacking: flag = self.board.side == self.claimant
        if attacking and self.board.soonest_win(self.claimant) <= 1 and self.wins_at_once(ply, count):
            return -1
        known: i64 = self.stored(self.proofs.probe(key), room)
        own: i64 = self.estimate(self.evaluate())
        number: i64 = own
        if own <= threshold or known != 1:
            if self.look_ahead(max(threshold, known), ply, room, count):
                self.estimate_moves(ply, count, own, own >= (300 if attacking else 100))
            if attacking:
                number = self.attack(threshold, ply, room, count)
            else:
                number = self.defend(threshold, ply, room, count)
        self.proofs.keep(key, number, room, self.nodes - began)
        return number

    def attack(self, threshold: i64, ply: i32, room: i32, count: i32) -> i64:
        """Stays with the most promising move until it looks well worse than the next."""
        numbers: Longs = self.numbers[ply]
        while True:
            best: i32 = 0
            second: i64 = _HOPELESS
            index: i32
            for index in range(1, count):
                both_proven: flag = numbers[best] <= 0 and numbers[index] <= 0
                if numbers[index] > numbers[best] if both_proven else numbers[index] < numbers[best]:
                    second = numbers[best]
                    best = index
                else:
                    second = min(second, numbers[index])
            if numbers[best] <= 0:
                self.last_winner = self.picker.moves[ply][best]
                return numbers[best] - 1
            if numbers[best] > threshold or self.stopped:
                return numbers[best]
            self.descend(best, min(threshold, second * 5 >> 1), ply, room, count)

    def defend(self, threshold: i64, ply: i32, room: i32, count: i32) -> i64:
        """Takes the hardest defence first, as the likeliest to hold; but rather one that no thread has."""
        numbers: Longs = self.numbers[ply]
        while True:
            hardest: i32 = 0
            most: i64 = 0
            total: i64 = 0
            longest: i64 = 0
            index: i32
            for index in range(count):
                number: i64 = numbers[index]
                total += max(number, 0)
                longest = min(longest, number)
                if self.shared and number > most and self.proofs.is_taken(self.child_keys[ply][index]):
                    number = 1
                if number > most:
                    hardest = index
                    most = number
            if not total:
                return longest - 1
            if total > threshold or self.stopped:
                return min(total, _HOPELESS)
            self.descend(hardest, threshold - total + numbers[hardest], ply, room, count)

    def descend(self, chosen: i32, threshold: i64, ply: i32, room: i32, count: i32) -> None:
        """Works on one move, and brings the numbers up to date."""
        numbers: Longs = self.numbers[ply]
        keys: Words = self.child_keys[ply]
        began: i64 = self.nodes
        if not ply:
            self.first_move = self.picker.moves[0][chosen]
        # Another move or thread may have proven it meanwhile.
        number: i64 = self.stored(self.proofs.probe(keys[chosen]), room - 1)
        if number > 0:
            taking: flag = self.shared and threshold > SHARED_FROM and not self.proofs.is_taken(keys[chosen])
            if taking:
                self.proofs.set_taken(keys[chosen], True)
            self.board.make(self.picker.moves[ply][chosen])
            self.keys[ply + 1] = self.board.key()
            number = self.prove(keys[chosen], threshold, ply + 1, room - 1)
            self.board.unmake()
            if taking:
                self.proofs.set_taken(keys[chosen], False)
        numbers[chosen] = number
        if self.nodes - began > 1000:  # enough work to have changed the other moves' numbers too
            index: i32
            for index in range(count):
                if 0 < numbers[index] < _HOPELESS:
                    number = self.stored(self.proofs.probe(keys[index]), room - 1)
                    if number <= 0 or number > numbers[index]:
                        numbers[index] = number
