# C types, constants and intrinsics of the compiled core. native.py is the interpreted twin.

ctypedef short i16
ctypedef int i32
ctypedef long long i64
ctypedef unsigned long long u64
ctypedef double f64
ctypedef bint flag
ctypedef signed char* Bytes
ctypedef short* Shorts
ctypedef int* Ints
ctypedef long long* Longs
ctypedef unsigned long long* Words

cdef enum:
    MAX_PLY = 128
    MAX_MOVES = 448
    MAX_FEATURES = 40
    MAX_PAIRS = 256
    SLOTS = 4096
    PASS = 4095
    NO_MOVE = 4094
    ONGOING = 2
    STALL_HORIZON = 24
    WIN = 30000
    PROVEN = 29000
    LOWER = 1
    UPPER = 2
    EXACT = 3

cdef extern from "native.h":
    int bit_count "pw_bit_count" (u64 bits) noexcept nogil
    int lowest_bit "pw_lowest_bit" (u64 bits) noexcept nogil
    void prefetch "pw_prefetch" (Words words, u64 index) noexcept nogil
    void touch "pw_touch" (Words words, u64 index) noexcept nogil
    double now "pw_now" () noexcept nogil
    int check_signals "PyErr_CheckSignals" () except -1

cdef extern from "network.h":
    enum:
        BLOCK "PW_BLOCK"
        HIDDEN2 "PW_HIDDEN2"
        MOVE_FEATURES "PW_MOVE_FEATURES"
    int forward "pw_forward" (
        Shorts weights, int inputs, int width, Ints active, int count, Shorts hidden
    ) noexcept nogil
    void policy "pw_policy" (
        Shorts rows, Shorts biases, int pairs, Shorts hidden, Ints active, int count, Ints logits
    ) noexcept nogil

cdef extern from "string.h":
    void* memcpy(void* target, const void* source, size_t count) noexcept nogil

cdef inline void copy_bytes(Bytes target, i64 at, Bytes source, int count) noexcept nogil:
    memcpy(target + at, source, count)

cdef inline u64 bit(int index) noexcept nogil:
    return 1ULL << index

cdef inline u64 scramble(u64 value) noexcept nogil:
    value = (value + 0x9E3779B97F4A7C15ULL) * 0xBF58476D1CE4E5B9ULL
    value = (value ^ (value >> 32)) * 0x94D049BB133111EBULL
    return value ^ (value >> 29)

cdef inline int entry_move(u64 entry) noexcept nogil:
    return entry & 0x1FFFF

cdef inline int entry_score(u64 entry) noexcept nogil:
    return <int>(entry >> 17 & 0xFFFF) - 32768

cdef inline int entry_depth(u64 entry) noexcept nogil:
    return entry >> 33 & 255

cdef inline int entry_bound(u64 entry) noexcept nogil:
    return entry >> 41 & 3

cdef inline Words as_words(bytearray memory):
    return <Words><char*>memory

cdef inline Bytes as_bytes(bytearray memory):
    return <Bytes><char*>memory

cdef inline Ints as_ints(bytearray memory):
    return <Ints><char*>memory

cdef inline Shorts as_shorts(bytearray memory):
    return <Shorts><char*>memory

cdef inline bytes packed(Ints values, int count):
    return (<char*>values)[:4 * count]

cdef inline Shorts aligned_copy(bytearray memory, bytes source):
    cdef char* start = <char*>memory
    return <Shorts>memcpy(start + (-<size_t>start & 63), <char*>source, len(source))

cdef inline Shorts shorts_from(Shorts shorts, i64 start):
    return shorts + start

cdef inline Words aligned_words(bytearray memory):
    cdef char* start = <char*>memory
    return <Words>(start + (-<size_t>start & 63))
