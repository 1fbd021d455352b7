from pearwood.games.cublino.board cimport CublinoBoard
from pearwood.compiled.native cimport *

cdef i32 JUMPED[24][4]

cdef class PurBoard(CublinoBoard):
    cdef flag jump_turn, tip_jump
    cdef u64 layers[16]

    cdef u64 jumps(self, u64 starts, u64 others) noexcept nogil
    cdef u64 chains(self, u64 starts, u64 others) noexcept nogil
    cdef i32 jumped(self, i32 orientation, i32 start, i32 end) noexcept nogil
    cdef i32 generate(self, Ints moves) noexcept nogil
    cdef i32 points(self, i32 side, flag bonus) noexcept nogil
    cdef i32 lead(self, flag bonus) noexcept nogil
    cdef i32 verdict(self) noexcept nogil
    cdef i32 cut_short_verdict(self) noexcept nogil
    cdef u64 route(self, i32 start, i32 end, u64 others) noexcept nogil
    cdef object spell(self, i32 move)
