from pearwood.games.cublino.contra.board cimport ContraBoard
from pearwood.compiled.native cimport *

cdef u64 CONE[2][56]
cdef i32 SETTING_AT, CONTACT_AT, COUNTS_AT, RUNNERS_AT, STALL_AT
cdef i32 INPUTS

cdef class ContraFeatures(ContraBoard):
    cdef i32 input_count(self) noexcept nogil
    cdef i32 features(self, Ints active) noexcept nogil
    cdef i32 move_order_score(self, i32 move) noexcept nogil
    cdef flag is_tactical(self) noexcept nogil
