from pearwood.games.cublino.board cimport CublinoBoard
from pearwood.compiled.native cimport *

cdef class ContraBoard(CublinoBoard):
    cdef flag contact, must_survive
    cdef i32 battle_count
    cdef u64 battle_log[14][6]

    cdef i32 generate(self, Ints moves) noexcept nogil
    cdef void make(self, i32 move) noexcept nogil
    cdef u64 fight(self, i32 square, u64 attackers, u64 defenders, u64 at_risk) noexcept nogil
    cdef u64 surround_battles(self) noexcept nogil
    cdef u64 contact_battles(self, i32 moved) noexcept nogil
    cdef i32 verdict(self) noexcept nogil
    cdef i32 soonest_win(self, i32 side) noexcept nogil
    cpdef str ending_name(self)
    cdef object spell(self, i32 move)
