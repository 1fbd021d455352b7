"""What native.pxd and the C headers give the compiled core, for when the core runs interpreted."""

from array import array
from collections.abc import MutableSequence
from operator import mul
from sys import byteorder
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
Longs: TypeAlias = MutableSequence[int]
Words: TypeAlias = MutableSequence[int]

MAX_PLY = 128  # moves that a board can make, one on top of another
MAX_MOVES = 448  # in Pur each of 7 dice has at most 63
MAX_FEATURES = 40
MOVE_FEATURES = 5  # of each move, for the policy
SLOTS = 4096  # a move's low 12 bits are its slot in the history tables
PASS = 4095
NO_MOVE = 4094
ONGOING = 2  # a verdict, beside -1, 0 and 1
STALL_HORIZON = 24  # the evaluation sees a stall coming from this many plies away
BLOCK = 128  # the width of a network's first layer is a multiple of this
MAX_PAIRS = 256  # and at most twice this
HIDDEN2 = 16  # units in its second layer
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


def touch(words: Words, index: int) -> None:
    """The same hint where there is no `prefetch`, of a word that is sure to be read soon."""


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


def forward(weights: Shorts, inputs: int, width: int, active: Ints, count: int, hidden: Shorts) -> int:
    """The score of the network that engine/network.py lays out."""
    # A row is added at one go, as one long number. Its 16-bit digits are shifted to be positive.
    shift = int.from_bytes(array("H", [0x8000]) * width, byteorder)
    total = -count * shift
    for row in (-1, *active[:count]):
        total += int.from_bytes(weights[width * (row + 1) : width * (row + 2)], byteorder) ^ shift
    sums = memoryview((total ^ shift).to_bytes(2 * width, byteorder)).cast("h").tolist()
    sums = [0 if value < 0 else value if value < 2047 else 2047 for value in sums]
    pairs = width // 2
    hidden[:pairs] = products = [
        sums[at] * sums[at + 16] + 256 >> 9
        for group in range(0, width, 32)
        for at in range(group, group + 16)
    ]
    second = weights[width * (inputs + 1) :]
    biases, last = second[HIDDEN2 * pairs :], second[HIDDEN2 * (pairs + 1) :]
    score = 0
    for unit in range(HIDDEN2):
        dot: int = sum(map(mul, products, second[pairs * unit : pairs * (unit + 1)]))
        score += max(0, min((dot >> 9) + biases[unit], 32767)) * last[unit]
    return (score >> 8) + last[HIDDEN2]


def policy(
    rows: Shorts, biases: Shorts, pairs: int, hidden: Shorts, active: Ints, count: int, logits: Ints
) -> None:
    """That network's logit for each of `count` moves."""
    for move in range(count):
        inputs = active[MOVE_FEATURES * move : MOVE_FEATURES * (move + 1)]
        dot: int = sum(map(mul, hidden, rows[pairs * inputs[0] : pairs * (inputs[0] + 1)]))
        logits[move] = (dot >> 9) + sum(map(biases.__getitem__, inputs))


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


def packed(values: Ints, count: int) -> bytes:
    return array("i", values[:count]).tobytes()


def aligned_copy(memory: bytearray, source: bytes) -> Shorts:
    """Copies `source` into `memory`, which is 64 bytes longer, where compiled code reads it fastest."""
    memory[: len(source)] = source
    return as_shorts(memory)


def shorts_from(shorts: Shorts, start: int) -> Shorts:
    return shorts[start:]


def aligned_words(memory: bytearray) -> Words:
    """All but 64 bytes of `memory`, which compiled code takes from where a cache line starts."""
    return as_words(memory)
