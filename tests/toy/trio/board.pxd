from pearwood.compiled.board cimport Board
from pearwood.compiled.native cimport *

cdef i32 LINES[8]

cdef class TrioBoard(Board):
    cdef i32 marks[MAX_PLY + 2]

    cdef i32 generate(self, Ints moves) noexcept nogil
    cdef void make(self, i32 move) noexcept nogil
    cdef i32 verdict(self) noexcept nogil
    cdef u64 key(self) noexcept nogil
    cdef i32 pieces(self, Ints found) noexcept nogil
    cdef void set_cells(self, bytes cells)
    cdef object spell(self, i32 move)
    cdef i32 input_count(self) noexcept nogil
    cdef i32 features(self, Ints active) noexcept nogil
