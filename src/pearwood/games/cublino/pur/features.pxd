from pearwood.games.cublino.pur.board cimport PurBoard
from pearwood.compiled.native cimport *

cdef i32 EFFORT[49][24]
cdef i32 ARRIVED_AT, DISTANCE_AT, EFFORT_AT, POINTS_AT, RACE_AT, STANDING_AT, STALL_AT, LINKS_AT
cdef i32 INPUTS

cdef class PurFeatures(PurBoard):
    cdef i32 input_count(self) noexcept nogil
    cdef i32 features(self, Ints active) noexcept nogil
    cdef i32 move_order_score(self, i32 move) noexcept nogil
