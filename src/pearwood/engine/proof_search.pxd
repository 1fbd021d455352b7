cimport cython
from pearwood.compiled.native cimport *
from pearwood.engine.proof_table cimport ProofTable
from pearwood.engine.worker cimport SearchWorker

cdef i64 _HOPELESS, SHARED_FROM
cdef i64 POWERS[256]

@cython.final
cdef class ProofSearcher(SearchWorker):
    cdef ProofTable proofs
    cdef i32 claimant, longest, last_winner
    cdef readonly i32 first_move
    cdef flag avoids_past, shared
    cdef i64 numbers[MAX_PLY][MAX_MOVES]
    cdef u64 child_keys[MAX_PLY][MAX_MOVES]

    cdef void make_claimed_line(self, list line)
    cdef u64 proof_key(self) noexcept nogil
    cdef i64 settled(self, i32 ply, i32 room) noexcept nogil
    cdef i64 ended(self, i32 verdict) noexcept nogil
    cdef i64 stored(self, u64 entry, i32 room) noexcept nogil
    cdef i64 estimate(self, i32 score) noexcept nogil
    cdef flag look_ahead(self, i64 threshold, i32 ply, i32 room, i32 count) noexcept nogil
    cdef flag is_on_path(self, i32 ply) noexcept nogil
    cdef void estimate_moves(self, i32 ply, i32 count, i64 own, flag by_evaluation) noexcept nogil
    cdef flag wins_at_once(self, i32 ply, i32 count) noexcept nogil
    cdef i64 prove(self, u64 key, i64 threshold, i32 ply, i32 room) noexcept nogil
    cdef i64 attack(self, i64 threshold, i32 ply, i32 room, i32 count) noexcept nogil
    cdef i64 defend(self, i64 threshold, i32 ply, i32 room, i32 count) noexcept nogil
    cdef void descend(self, i32 chosen, i64 threshold, i32 ply, i32 room, i32 count) noexcept nogil
