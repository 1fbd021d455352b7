"""The hash table that all of an engine's threads share.

    entry    | age 16 | bound 2 | depth 8 | score + 32768, 16 | move 17 |        (low bits last)
    bucket   key ^ entry, entry, key ^ entry, entry

Threads write without locks: an entry torn by a race no longer matches its key.
"""

from cython.cimports.pearwood.compiled.board import check_range
from cython.cimports.pearwood.compiled.native import NO_MOVE, as_words, flag, i32, u64


class Table:
    def __init__(self, size: int) -> None:
        """A table of `size` bytes."""
        check_range("the table's size", size, 32, 2**37)
        self.buckets = size // 32
        self.memory = bytearray(32 * self.buckets)
        self.words = as_words(self.memory)
        self.age = 0
        self.oldest = 1

    def begin(self, forget: flag) -> None:
        """Starts a search. To forget is as good as to clear, and takes no time."""
        index: u64
        if self.age == 0xFFFF:
            for index in range(4 * self.buckets):
                self.words[index] = 0
            self.age = 0
            self.oldest = 1
        self.age += 1
        if forget:
            self.oldest = self.age

    def bucket(self, key: u64) -> u64:
        return 4 * ((key >> 32) * self.buckets >> 32)

    def probe(self, key: u64) -> u64:
        """The entry for `key`, or 0."""
        at: u64 = self.bucket(key)
        entry: u64 = self.words[at + 1]
        if self.words[at] ^ entry == key and entry >> 43 >= self.oldest:
            return entry
        entry = self.words[at + 3]
        return entry if self.words[at + 2] ^ entry == key and entry >> 43 >= self.oldest else 0

    def store(self, key: u64, move: i32, score: i32, depth: i32, bound: i32) -> None:
        # The first slot keeps the deepest entry of this search; the second takes the rest.
        at: u64 = self.bucket(key)
        held: u64 = self.words[at + 1]
        held_depth: i32 = held >> 33 & 255
        if self.words[at] ^ held != key and held >> 43 == self.age and held_depth > depth:
            at += 2
            held = self.words[at + 1]
        if move == NO_MOVE and self.words[at] ^ held == key and held >> 43 >= self.oldest:
            move = held & 0x1FFFF
        entry: u64 = ((self.age << 2 | bound) << 8 | depth) << 16 | score + 32768
        entry = entry << 17 | move
        self.words[at] = key ^ entry
        self.words[at + 1] = entry
