"""What native.pxd and native.h give the compiled core, for when the core runs interpreted."""

from collections.abc import MutableSequence
from operator import mul
from time import monotonic
from typing import TypeAlias, cast

i16: TypeAlias = int
i32: TypeAlias = int
i64: TypeAlias = int
u64: TypeAlias = int
f64: TypeAlias = float
flag: TypeAlias = bool
Bytes: TypeAlias = MutableSequence[int]
Shorts: TypeAlias = MutableSequence[int]
Ints: TypeAlias = MutableSequence[int]
Words: TypeAlias = MutableSequence[int]

MAX_PLY = 128  # moves that a board can make, one on top of another
MAX_MOVES = 448  # in Pur each of 7 dice has at most 63
MAX_FEATURES = 40
SLOTS = 4096  # a move's low 12 bits are its slot in the history tables
PASS = 4095
NO_MOVE = 4094
ONGOING = 2  # a verdict, beside -1, 0 and 1
STALL_HORIZON = 24  # the evaluation sees a stall coming from this many plies away
HIDDEN1 = 64  # units in the network's first hidden layer
HIDDEN2 = 16  # and in its second
WIN = 30000  # a win in n plies scores WIN - n
PROVEN = 29000  # scores beyond this are wins and losses
LOWER = 1  # what a score in the transposition table is: a lower bound, an upper bound or both
UPPER = 2
EXACT = 3

_WORD = (1 << 64) - 1


def now() -> float:
    return monotonic()


def lowest_bit(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def prefetch(words: Words, index: int) -> None:
    """A hint to the processor's cache, which means nothing to the interpreter."""


def check_signals() -> None:
    """Lets Ctrl-C in, as the interpreter does by itself."""


def copy_bytes(target: Bytes, at: int, source: Bytes, count: int) -> None:
    target[at : at + count] = source[:count]


def bit(index: int) -> int:
    return 1 << index


def bit_count(bits: int) -> int:
    return bits.bit_count()


def scramble(value: int) -> int:
    """A one-to-one mix of 64 bits."""
    value = (value + 0x9E3779B97F4A7C15) * 0xBF58476D1CE4E5B9 & _WORD
    value = (value ^ value >> 32) * 0x94D049BB133111EB & _WORD
    return value ^ value >> 29


def forward(weights: Shorts, inputs: int, active: Ints, count: int) -> int:
    """The output of the network that engine/network.py lays out."""
    rows = [weights[HIDDEN1 * (index + 1) : HIDDEN1 * (index + 2)] for index in active[:count]]
    hidden1 = [max(total, 0) for total in map(sum, zip(weights[:HIDDEN1], *rows, strict=True))]
    second = weights[HIDDEN1 * (inputs + 1) :]
    biases, last = second[HIDDEN2 * HIDDEN1 :], second[HIDDEN2 * (HIDDEN1 + 1) :]
    score = 0
    for unit in range(HIDDEN2):
        dot: int = sum(map(mul, hidden1, second[HIDDEN1 * unit : HIDDEN1 * (unit + 1)]))
        score += max((dot >> 8) + biases[unit], 0) * last[unit]
    return (score >> 8) + last[HIDDEN2]


# The fields of a transposition table entry, which engine/transposition.py lays out.


def entry_move(entry: int) -> int:
    return entry & 0x1FFFF


def entry_score(entry: int) -> int:
    return (entry >> 17 & 0xFFFF) - 32768


def entry_depth(entry: int) -> int:
    return entry >> 33 & 255


def entry_bound(entry: int) -> int:
    return entry >> 41 & 3


def as_words(memory: bytearray) -> Words:
    return cast(Words, memoryview(memory).cast("Q"))


def as_bytes(memory: bytearray) -> Bytes:
    return cast(Bytes, memoryview(memory).cast("b"))


def as_ints(memory: bytearray) -> Ints:
    return cast(Ints, memoryview(memory).cast("i"))


def as_shorts(memory: bytearray) -> Shorts:
    return cast(Shorts, memoryview(memory).cast("h"))
