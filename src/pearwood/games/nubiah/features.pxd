from pearwood.games.nubiah.board cimport NubiahBoard
from pearwood.native cimport *

cdef i32 OWNER[2][16]
cdef i32 TILES_AT, OWNERS_AT, LEADS_AT, HANDS_AT, SIZES_AT, CHOICES_AT, OPENINGS_AT
cdef i32 INPUTS

cdef class JudgedNubiah(NubiahBoard):
    cdef i32 input_count(self) noexcept nogil
    cdef i32 features(self, Ints active) noexcept nogil
    cdef i32 promise(self, i32 move) noexcept nogil
    cdef flag forcing(self) noexcept nogil
