cimport cython
from pearwood.engine.worker cimport SearchWorker
from pearwood.compiled.native cimport *

cdef i32 _REPETITION_SCORE
cdef i32 LATENESS[32][32]

@cython.final
cdef class Searcher(SearchWorker):
    cdef i32 root_count, root_score, contempt
    cdef i32 reverse_futility, futility, late_moves, unlikely, unlikely_by_depth
    cdef i32 base_reduction, late_reduction, prior_reduction, evaluation_depth
    cdef i32 quiescence, singular
    cdef u64 evaluations[32768]
    cdef i32 excluded[MAX_PLY + 2]
    cdef flag evaluated[MAX_PLY + 2]
    cdef flag pv_found
    cdef i32 biases[MAX_MOVES]
    cdef i32 static_evals[MAX_PLY + 2]
    cdef i32 pv_ends[MAX_PLY + 2]
    cdef i32 pv[MAX_PLY + 2][MAX_PLY + 2]

    cdef i32 search_root(self, i32 first, i32 depth, i32 alpha, i32 beta) noexcept nogil
    cdef i32 search(self, i32 depth, i32 alpha, i32 beta, i32 ply) noexcept nogil
    cdef i32 terminal_score(self, i32 verdict, i32 ply) noexcept nogil
    cdef void update_pv(self, i32 move, i32 ply) noexcept nogil
    cdef i32 static_score(self, i32 ply) noexcept nogil
    cdef i32 score_without(self, i32 move, i32 depth, i32 beta, i32 ply) noexcept nogil
    cdef i32 quiesce(self, i32 left, i32 alpha, i32 beta, i32 ply) noexcept nogil
