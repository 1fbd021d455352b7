from pearwood.compiled.native cimport *

cdef int check_range(str name, i64 value, i64 least, i64 most) except -1

cdef class Board:
    cdef readonly i32 side, ply, repeat, stall, size
    cdef readonly flag stuck_loses, scored, reversible, own_goals
    cdef i32 quiets[MAX_PLY + 2]
    cdef i32 choices
    cdef i32 scratch[MAX_MOVES]

    cdef i32 generate(self, Ints moves) noexcept nogil
    cdef void make(self, i32 move) noexcept nogil
    cdef void unmake(self) noexcept nogil
    cdef i32 verdict(self) noexcept nogil
    cdef i32 cut_short_verdict(self) noexcept nogil
    cdef u64 key(self) noexcept nogil
    cdef i32 pieces(self, Ints found) noexcept nogil
    cdef object spell(self, i32 move)
    cdef i32 input_count(self) noexcept nogil
    cdef i32 features(self, Ints active) noexcept nogil
    cdef i32 move_input_count(self) noexcept nogil
    cdef i32 move_row_count(self) noexcept nogil
    cdef void move_features(self, Ints moves, i32 count, Ints active) noexcept nogil
    cdef u64 symmetric_key(self) noexcept nogil
    cdef i32 noisy_moves(self, Ints moves) noexcept nogil
    cdef flag is_tactical(self) noexcept nogil
    cdef i32 soonest_win(self, i32 side) noexcept nogil

    cdef i32 legal(self, Ints moves) noexcept nogil
    cdef i32 blocked_verdict(self) noexcept nogil
    cdef i32 until_stall(self) noexcept nogil
    cdef void check_legal(self, i32 move)
    cdef void set_cells(self, bytes cells)

    cpdef str ending_name(self)
    cpdef tuple ending(self, i32 occurrences)
    cpdef list codes(self)
    cpdef tuple state(self)
