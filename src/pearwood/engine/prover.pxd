from pearwood.engine.worker cimport SearchWorker
from pearwood.compiled.native cimport *

cdef class Prover(SearchWorker):
    cdef i32 claimant, min_verdict
    cdef flag path_dependent
    cdef u64 salt
    cdef u64 path_hashes[MAX_PLY + 2]

    cdef flag forces(self, i32 depth, i32 ply) noexcept nogil
    cdef flag meets_claim(self, i32 verdict) noexcept nogil
    cdef void make_move(self, i32 move, i32 ply) noexcept nogil
