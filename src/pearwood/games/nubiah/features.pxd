from pearwood.games.nubiah.board cimport NubiahBoard
from pearwood.compiled.native cimport *

cdef i32 OWNER[2][16]
cdef i32 TILES_AT, OWNERS_AT, LEADS_AT, HANDS_AT, SIZES_AT, CHOICES_AT, OPENINGS_AT
cdef i32 INPUTS
cdef i32 EXCHANGE_AT, TRACK_AT, CONTROL_AT, TIMING_AT, MOVE_INPUTS

cdef class NubiahFeatures(NubiahBoard):
    cdef i32 input_count(self) noexcept nogil
    cdef i32 features(self, Ints active) noexcept nogil
    cdef i32 move_input_count(self) noexcept nogil
    cdef i32 move_row_count(self) noexcept nogil
    cdef void move_features(self, Ints moves, i32 count, Ints active) noexcept nogil
    cdef flag is_tactical(self) noexcept nogil
