cimport cython
from pearwood.compiled.board cimport Board
from pearwood.compiled.native cimport *

@cython.final
cdef class MovePicker:
    cdef Board board
    cdef bytearray history_memory
    cdef Shorts history
    cdef i32 previous_moves[MAX_PLY + 2]
    cdef i32 killers[MAX_PLY + 2]
    cdef i32 moves[MAX_PLY][MAX_MOVES]
    cdef i32 scores[MAX_PLY][MAX_MOVES]

    cdef flag put_first(self, i32 move, i32 ply, i32 count) noexcept nogil
    cdef void add_history(self, i32 ply, i32 count, i32 weight, i32 killer_bonus) noexcept nogil
    cdef i32 pick(self, i32 ply, i32 index, i32 count) noexcept nogil
    cdef void record_cutoff(self, i32 ply, i32 index, i32 depth) noexcept nogil
    cdef i32 history_score(self, i32 move, i32 ply) noexcept nogil
    cdef void update_history(self, i32 move, i32 ply, i32 bonus) noexcept nogil
    cdef i32 continuation_index(self, i32 slot, i32 ply) noexcept nogil
