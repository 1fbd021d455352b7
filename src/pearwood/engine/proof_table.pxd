cimport cython
from pearwood.compiled.native cimport *

@cython.final
cdef class ProofTable:
    cdef bytearray memory, taken_memory
    cdef Words words, taken
    cdef readonly u64 buckets

    cdef u64 bucket(self, u64 key) noexcept nogil
    cdef u64 probe(self, u64 key) noexcept nogil
    cdef void store(self, u64 key, u64 entry) noexcept nogil
    cdef flag is_taken(self, u64 key) noexcept nogil
    cdef void set_taken(self, u64 key, flag taken) noexcept nogil
    cdef void keep(self, u64 key, i64 number, i32 room, i64 nodes) noexcept nogil
