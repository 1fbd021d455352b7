cimport cython
from pearwood.compiled.board cimport Board
from pearwood.compiled.native cimport *

@cython.final
cdef class LeafCounter:
    cdef Board board
    cdef i32 lists[MAX_PLY][MAX_MOVES]

    cdef u64 leaves(self, i32 depth) noexcept nogil
