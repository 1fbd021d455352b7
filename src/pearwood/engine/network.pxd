cimport cython
from pearwood.compiled.native cimport *

@cython.final
cdef class Network:
    cdef bytearray memory
    cdef Shorts weights
    cdef readonly i32 inputs
    cdef readonly f64 slope

    cdef i32 evaluate(self, Ints active, i32 count) noexcept nogil
