cimport cython
from pearwood.compiled.native cimport *

@cython.final
cdef class ProofTable:
    cdef bytearray memory
    cdef Words words
    cdef u64 buckets

    cdef u64 bucket(self, u64 key) noexcept nogil
    cdef u64 probe(self, u64 key) noexcept nogil
    cdef void store(self, u64 key, u64 entry) noexcept nogil
