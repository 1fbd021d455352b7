from pearwood.compiled.board cimport Board
from pearwood.compiled.native cimport *

cdef u64 SQUARES
cdef u64 GOAL[2]
cdef i32 STEP[4]
cdef i32 TOP[24]
cdef i32 TIP[24][4]
cdef i32 SEEN_BY[2][24]
cdef i32 PLACE[2][56]
cdef u64 KEYS[2][56][24]

cdef u64 around(u64 squares) noexcept nogil

cdef class CublinoBoard(Board):
    cdef u64 own[MAX_PLY + 2][2]
    cdef u64 keys[MAX_PLY + 2]
    cdef i32 covered[MAX_PLY + 2]
    cdef i32 dice[64]
    cdef u64 tip_targets[2][56]

    cdef void make(self, i32 move) noexcept nogil
    cdef void unmake(self) noexcept nogil
    cdef u64 key(self) noexcept nogil
    cdef i32 total(self, u64 squares) noexcept nogil
    cdef i32 tipped(self, i32 origin, i32 target) noexcept nogil
    cdef i32 die_features(self, Ints active) noexcept nogil
    cdef i32 pieces(self, Ints found) noexcept nogil
    cdef void set_cells(self, bytes cells)
    cdef void set_dice(self, bytes cells, i32 most)
