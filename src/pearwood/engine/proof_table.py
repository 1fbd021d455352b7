"""What the proof-number search knows of each position. Threads share it.

    entry    | written 1 | work 6 | room 7 | plies + 1, or 0 if unproven, 8 | proof number 40 |  (low bits last)
    bucket   four times: key ^ entry, entry

`work` is the logarithm of the nodes that the entry cost, and the cheapest in a bucket is replaced.
"""

from cython.cimports.pearwood.compiled.board import check_range
from cython.cimports.pearwood.compiled.native import aligned_words, bit, i32, u64


class ProofTable:
    def __init__(self, size: int) -> None:
        """A table of `size` bytes."""
        check_range("the table's size", size, 64, 2**37)
        self.buckets = size // 64
        self.memory = bytearray(64 * self.buckets + 64)
        self.words = aligned_words(self.memory)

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
            worth: u64 = (old >> 55 & 63) + (old != 0) + 3 * (old >> 40 & 255 != 0)
            if worth < least:
                least = worth
                cheapest = at
        self.words[cheapest] = key ^ entry
        self.words[cheapest + 1] = entry
