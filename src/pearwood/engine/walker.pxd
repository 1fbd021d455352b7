from pearwood.compiled.board cimport Board
from pearwood.engine.network cimport Network
from pearwood.engine.table cimport Table
from pearwood.compiled.native cimport *

cdef class Walker:
    cdef Board board
    cdef Network network
    cdef Table table
    cdef tuple root
    cdef readonly i64 nodes
    cdef readonly flag stopped
    cdef public flag halted
    cdef i64 node_limit, next_look
    cdef f64 deadline
    cdef bytearray past_memory
    cdef Words earlier
    cdef u64 past_mask, past_digest
    cdef u64 path[MAX_PLY + 2]
    cdef i32 played[MAX_PLY + 2]
    cdef i32 killers[MAX_PLY + 2]
    cdef i32 lists[MAX_PLY][MAX_MOVES]
    cdef i32 ranks[MAX_PLY][MAX_MOVES]
    cdef i32 active[MAX_FEATURES]
    cdef bytearray statistics_memory
    cdef Shorts statistics

    cdef void check_root(self)
    cdef flag tick(self) noexcept nogil
    cdef i32 evaluate(self) noexcept nogil
    cdef i32 times_before(self, u64 key) noexcept nogil
    cdef i32 times_on_path(self, u64 key, i32 ply) noexcept nogil
    cdef void enter(self, i32 move, i32 ply) noexcept nogil
    cdef i32 reputation(self, i32 move, i32 ply) noexcept nogil
    cdef void credit(self, i32 move, i32 ply, i32 amount) noexcept nogil
    cdef void reward(self, i32 ply, i32 index, i32 depth) noexcept nogil
    cdef void rank_moves(self, i32 ply, i32 first, i32 count, flag look) noexcept nogil
    cdef flag put_first(self, i32 move, i32 ply, i32 count) noexcept nogil
    cdef i32 pick(self, i32 ply, i32 index, i32 count) noexcept nogil
