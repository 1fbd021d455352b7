from pearwood.games.cublino.pur.board cimport PurBoard
from pearwood.compiled.native cimport *

cdef i32 EFFORT[49][24]
cdef i32 ARRIVED_AT, DISTANCE_AT, EFFORT_AT, POINTS_AT, RACE_AT, STANDING_AT, STALL_AT, LINKS_AT
cdef i32 JUMPERS_AT, INPUTS
cdef i32 GAIN_AT, LANDING_AT, LEAVING_AT, NEIGHBOURS_AT, MOVE_INPUTS

cdef i32 on_file(i32 square, u64 dice, u64 theirs, i32 side) noexcept nogil

cdef class PurFeatures(PurBoard):
    cdef i32 input_count(self) noexcept nogil
    cdef i32 features(self, Ints active) noexcept nogil
    cdef i32 move_input_count(self) noexcept nogil
    cdef i32 move_row_count(self) noexcept nogil
    cdef void move_features(self, Ints moves, i32 count, Ints active) noexcept nogil
    cdef i32 noisy_moves(self, Ints moves) noexcept nogil
