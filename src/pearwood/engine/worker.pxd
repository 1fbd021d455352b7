from pearwood.compiled.board cimport Board
from pearwood.compiled.native cimport *
from pearwood.engine.move_picker cimport MovePicker
from pearwood.engine.network cimport Network
from pearwood.engine.transposition cimport TranspositionTable

cdef class SearchWorker:
    cdef Board board
    cdef Network network
    cdef TranspositionTable table
    cdef MovePicker picker
    cdef tuple root
    cdef readonly i64 nodes
    cdef readonly flag stopped
    cdef public flag stop_requested
    cdef public object poll
    cdef i64 node_limit, next_check
    cdef f64 deadline
    cdef bytearray repetitions_memory
    cdef Words repetitions
    cdef u64 repetitions_mask, repetitions_hash
    cdef u64 keys[MAX_PLY + 2]
    cdef i32 history_weight, killer_bonus
    cdef i32 active[MOVE_FEATURES * MAX_MOVES]
    cdef i16 hidden[MAX_PLY + 2][MAX_PAIRS]

    cdef void check_root(self)
    cdef flag count_node(self) noexcept nogil
    cdef void call_poll(self) noexcept nogil
    cdef i32 evaluate(self) noexcept nogil
    cdef i32 times_in_game(self, u64 key) noexcept nogil
    cdef i32 times_on_path(self, u64 key, i32 ply) noexcept nogil
    cdef void make_move(self, i32 move, i32 ply) noexcept nogil
    cdef void make_line(self, list line)
    cdef void unmake_line(self)
    cdef i32 order_moves(self, i32 ply, i32 count, flag by_evaluation) noexcept nogil
