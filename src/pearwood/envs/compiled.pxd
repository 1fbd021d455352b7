cimport cython
from pearwood.compiled.board cimport Board
from pearwood.compiled.native cimport *

cdef void check_length(str name, bytearray buffer, i64 length)

@cython.final
cdef class CompiledEncoding:
    cdef readonly i32 side, squares, planes, actions
    cdef tuple memory
    cdef Shorts action_table, piece_table
    cdef Bytes full_hands

    cdef i32 action(self, i32 side, i32 move) noexcept nogil
    cdef i32 checked_action(self, i32 side, i32 move) except -1
    cdef void observe(self, Board board, i32 viewer, i32 times, Bytes out, i64 at, Bytes common_row) noexcept nogil

@cython.final
cdef class CompiledBatch:
    cdef CompiledEncoding encoding
    cdef list boards
    cdef list starts
    cdef tuple start, memory
    cdef readonly i32 size
    cdef i32 max_plies, keys_per_game, opening_plies
    cdef public u64 rng_state
    cdef Words keys, counters
    cdef Ints moves
    cdef Shorts played
    cdef Bytes common_row

    cdef i32 random_below(self, i32 limit) noexcept nogil
    cdef i32 find_move(self, Board board, i32 game, i32 action) noexcept nogil
    cdef tuple begin(self, Board board, i32 game, tuple start)
    cdef void restart(self, Board board, i32 game)
    cdef tuple play(self, Board board, i32 game, i32 move)
    cdef tuple record_position(self, Board board, i32 game)
