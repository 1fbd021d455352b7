cimport cython
from pearwood.engine.walker cimport Walker
from pearwood.compiled.native cimport *

@cython.final
cdef class Prover(Walker):
    cdef i32 claimant, least
    cdef flag by_path
    cdef u64 salt
    cdef u64 trails[MAX_PLY + 2]

    cdef flag forces(self, i32 depth, i32 ply) noexcept nogil
    cdef flag meets(self, i32 verdict) noexcept nogil
    cdef void follow(self, list line)
    cdef void step(self, i32 move, i32 ply) noexcept nogil
