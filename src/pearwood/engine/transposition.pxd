cimport cython
from pearwood.compiled.native cimport *

@cython.final
cdef class TranspositionTable:
    cdef bytearray memory
    cdef Words words
    cdef u64 buckets, generation, oldest_valid

    cdef u64 bucket(self, u64 key) noexcept nogil
    cdef u64 probe(self, u64 key) noexcept nogil
    cdef void store(self, u64 key, i32 move, i32 score, i32 depth, i32 bound) noexcept nogil
