from pearwood.compiled.board cimport Board
from pearwood.compiled.native cimport *

cdef i32 SHIFTS[8][5]
cdef u64 OFF_TRACK[8]
cdef i32 TALLY[16]

cdef i32 tally(u64 tiles, i32 lane) noexcept nogil
cdef i32 least_pips(i32 sums, i32 side) noexcept nogil
cdef i32 hand_size(u64 hand) noexcept nogil
cdef u64 swapped(u64 tiles, u64 squares, i32 distance) noexcept nogil
cdef u64 flipped(u64 tiles) noexcept nogil
cdef u64 transposed(u64 tiles) noexcept nogil

cdef class NubiahBoard(Board):
    cdef u64 full_hands
    cdef u64 tiles[MAX_PLY + 2]
    cdef u64 hands[MAX_PLY + 2]

    cdef i32 generate(self, Ints moves) noexcept nogil
    cdef void make(self, i32 move) noexcept nogil
    cdef i32 verdict(self) noexcept nogil
    cdef u64 key(self) noexcept nogil
    cdef u64 symmetric_key(self) noexcept nogil
    cdef i32 soonest_win(self, i32 side) noexcept nogil
    cdef i32 pieces(self, Ints found) noexcept nogil
    cdef void set_cells(self, bytes cells)
    cdef object spell(self, i32 move)
