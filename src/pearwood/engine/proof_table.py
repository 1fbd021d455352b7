"""What the proof-number search knows of each position. Threads share it.

    entry    | work 6 | room 7 | plies + 1, or 0 if unproven, 8 | proof number 40 |  (low bits last)
    bucket   four times: key ^ entry, entry

`work` is the logarithm of the nodes that the entry cost, and the cheapest in a bucket is replaced. `room`
is the most plies that the win was allowed when the proof number was found.
"""

from cython.cimports.pearwood.compiled.board import check_range
from cython.cimports.pearwood.compiled.native import Words, aligned_words, as_words, bit, flag, i32, i64, u64


class ProofTable:
    def __init__(self, size: int) -> None:
        """A table of `size` bytes."""
        check_range("the table's size", size, 64, 2**37)
        self.buckets = size // 64
        self.memory = bytearray(64 * self.buckets + 64)
        self.words = aligned_words(self.memory)
        self.taken_memory = bytearray(8 * 4096)  # the keys of positions that threads are working on
        self.taken = as_words(self.taken_memory)

    def entries(self, first: i64, buckets: i64, least_work: u64 = 0) -> bytes:
        """Key and entry, as native words, of all that cost enough in some of the buckets."""
        check_range("the first bucket", first, 0, self.buckets)
        check_range("the number of buckets", buckets, 0, 2**31)
        last: i64 = self.buckets
        last = min(first + buckets, last)
        memory = bytearray(64 * (last - first) + 8)
        found: Words = as_words(memory)
        count: i64 = 0
        slot: i64
        for slot in range(4 * first, 4 * last):
            entry: u64 = self.words[2 * slot + 1]
            if entry and entry >> 55 >= least_work:
                found[count] = self.words[2 * slot] ^ entry
                found[count + 1] = entry
                count += 2
        return bytes(memory[: 8 * count])

    def absorb(self, entries: bytes) -> None:
        """Adds another table's `entries`, where they are faster proofs or cost more."""
        memory = bytearray(entries[: len(entries) // 16 * 16]) + bytes(8)
        given: Words = as_words(memory)
        at: i64
        for at in range(len(entries) // 16):
            new: u64 = given[2 * at + 1]
            old: u64 = self.probe(given[2 * at])
            new_plies: i32 = new >> 40 & 255 or 256
            old_plies: i32 = old >> 40 & 255 or 256
            if new_plies < old_plies or (new_plies == old_plies and new >> 55 >= old >> 55):
                self.store(given[2 * at], new)

    def is_taken(self, key: u64) -> flag:
        return self.taken[key >> 52] == key

    def set_taken(self, key: u64, taken: flag) -> None:
        self.taken[key >> 52] = key if taken else 0

    def keep(self, key: u64, number: i64, room: i32, nodes: i64) -> None:
        """`number` is a proof number, or minus a proof's plies. Of two proofs the faster stays."""
        old: u64 = self.probe(key)
        work: u64 = old >> 55
        while nodes >> work:
            work += 1
        plies: i32 = old >> 40 & 255
        if number <= 0 and (not plies or 1 - number < plies):
            plies = 1 - number
        entry: u64 = (work << 7 | room) << 8 | plies
        self.store(key, entry << 40 | max(number, 0))

    def bucket(self, key: u64) -> u64:
        return 8 * ((key >> 32) * self.buckets >> 32)

    def probe(self, key: u64) -> u64:
        """The entry for `key`, or 0."""
        first: u64 = self.bucket(key)
        slot: i32
        for slot in range(4):
            entry: u64 = self.words[first + 2 * slot + 1]
            if self.words[first + 2 * slot] ^ entry == key:
                return entry
        return 0

    def store(self, key: u64, entry: u64) -> None:
        first: u64 = self.bucket(key)
        cheapest: u64 = first
        least: u64 = bit(8)
        slot: i32
        for slot in range(4):
            at: u64 = first + 2 * slot
            old: u64 = self.words[at + 1]
            if self.words[at] ^ old == key:
                cheapest = at
                break
            # A proof is final, so it is worth more than an estimate that cost as much.
            worth: u64 = (old >> 55) + (old != 0) + 3 * (old >> 40 & 255 != 0)
            if worth < least:
                least = worth
                cheapest = at
        self.words[cheapest] = key ^ entry
        self.words[cheapest + 1] = entry
