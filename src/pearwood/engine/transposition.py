"""The transposition table, which all of an engine's threads share.

    entry    | generation 16 | bound 2 | depth 8 | score + 32768, 16 | move 17 |        (low bits last)
    bucket   key ^ entry, entry, key ^ entry, entry

Lockless hashing: an entry torn by a race between threads no longer matches its key.
"""

from cython.cimports.pearwood.compiled.board import check_range
from cython.cimports.pearwood.compiled.native import NO_MOVE, aligned_words, flag, i32, u64


class TranspositionTable:
    def __init__(self, size: int) -> None:
        """A table of `size` bytes."""
        check_range("the table's size", size, 32, 2**37)
        self.buckets = size // 32
        self.memory = bytearray(32 * self.buckets + 64)
        self.words = aligned_words(self.memory)  # so that no bucket lies across two cache lines
        self.generation = 0
        self.oldest_valid = 1

    def new_search(self, clear: flag) -> None:
        """Starts a generation. To `clear` takes no time, since it only invalidates the earlier ones."""
        index: u64
        if self.generation == 0xFFFF:
            for index in range(4 * self.buckets):
                self.words[index] = 0
            self.generation = 0
            self.oldest_valid = 1
        self.generation += 1
        if clear:
            self.oldest_valid = self.generation

    def bucket(self, key: u64) -> u64:
        return 4 * ((key >> 32) * self.buckets >> 32)

    def probe(self, key: u64) -> u64:
        """The entry for `key`, or 0."""
        at: u64 = self.bucket(key)
        entry: u64 = self.words[at + 1]
        if self.words[at] ^ entry == key and entry >> 43 >= self.oldest_valid:
            return entry
        entry = self.words[at + 3]
        return entry if self.words[at + 2] ^ entry == key and entry >> 43 >= self.oldest_valid else 0

    def store(self, key: u64, move: i32, score: i32, depth: i32, bound: i32) -> None:
        # Two-tier replacement: the first slot is depth-preferred, and the second is always replaced.
        at: u64 = self.bucket(key)
        old: u64 = self.words[at + 1]
        old_depth: i32 = old >> 33 & 255
        if self.words[at] ^ old != key and old >> 43 == self.generation and old_depth > depth:
            at += 2
            old = self.words[at + 1]
        if move == NO_MOVE and self.words[at] ^ old == key and old >> 43 >= self.oldest_valid:
            move = old & 0x1FFFF
        entry: u64 = ((self.generation << 2 | bound) << 8 | depth) << 16 | score + 32768
        entry = entry << 17 | move
        self.words[at] = key ^ entry
        self.words[at + 1] = entry
