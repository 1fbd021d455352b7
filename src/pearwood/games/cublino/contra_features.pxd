from pearwood.games.cublino.contra_board cimport ContraBoard
from pearwood.native cimport *

cdef u64 CONE[2][56]
cdef i32 SETTING_AT, CONTACT_AT, COUNTS_AT, RUNNERS_AT, STALL_AT
cdef i32 INPUTS

cdef class JudgedContra(ContraBoard):
    cdef i32 input_count(self) noexcept nogil
    cdef i32 features(self, Ints active) noexcept nogil
    cdef i32 promise(self, i32 move) noexcept nogil
    cdef flag forcing(self) noexcept nogil
