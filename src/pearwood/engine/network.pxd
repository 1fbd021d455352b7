cimport cython
from pearwood.compiled.board cimport Board
from pearwood.compiled.native cimport *

@cython.final
cdef class Network:
    cdef bytearray memory
    cdef Shorts weights, policy_rows, move_biases
    cdef readonly i32 inputs, width, move_inputs, move_rows

    cdef void check_board(self, Board board)
    cdef i32 evaluate(self, Ints active, i32 count, Shorts hidden) noexcept nogil
    cdef void score_moves(self, Shorts hidden, Ints active, i32 count, Ints logits) noexcept nogil
