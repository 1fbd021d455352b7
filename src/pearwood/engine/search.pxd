cimport cython
from pearwood.engine.walker cimport Walker
from pearwood.compiled.native cimport *

cdef i32 REDUCTION[32][32]

@cython.final
cdef class Searcher(Walker):
    cdef i32 root_count, root_score, contempt
    cdef flag improved
    cdef i32 biases[MAX_MOVES]
    cdef i32 statics[MAX_PLY + 2]
    cdef i32 line_ends[MAX_PLY + 2]
    cdef i32 lines[MAX_PLY + 2][MAX_PLY + 2]

    cdef i32 search_root(self, i32 first, i32 depth, i32 alpha, i32 beta) noexcept nogil
    cdef i32 search(self, i32 depth, i32 alpha, i32 beta, i32 ply) noexcept nogil
    cdef i32 ended(self, i32 verdict, i32 ply) noexcept nogil
    cdef void extend_line(self, i32 move, i32 ply) noexcept nogil
