from pearwood.games.cublino.contra.board cimport ContraBoard
from pearwood.compiled.native cimport *

cdef u64 CONE[2][56]
cdef i32 SETTING_AT, CONTACT_AT, COUNTS_AT, RUNNERS_AT, STALL_AT
cdef i32 INPUTS
cdef i32 FACES_AT, PATTERN_AT, BATTLE_AT, ESCAPE_AT, MOVE_INPUTS
cdef i32 DIGITS[2][512]

cdef i32 block(u64 dice, i32 square) noexcept nogil

cdef class ContraFeatures(ContraBoard):
    cdef i32 input_count(self) noexcept nogil
    cdef i32 features(self, Ints active) noexcept nogil
    cdef i32 move_input_count(self) noexcept nogil
    cdef i32 move_row_count(self) noexcept nogil
    cdef void move_features(self, Ints moves, i32 count, Ints active) noexcept nogil
    cdef flag is_tactical(self) noexcept nogil
    cdef i32 noisy_moves(self, Ints moves) noexcept nogil
