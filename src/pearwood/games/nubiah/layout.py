"""Nubiah's squares, lanes and entries. The squares whose tiles slide are numbered rank by rank:

5    # 14  # 15  #
4    9 10 11 12 13
3    #  7  #  8  #
2    2  3  4  5  6
1    #  0  #  1  #
     a  b  c  d  e
"""

from itertools import combinations

from pearwood.messages import msg

FILES = "abcde"
RANKS = "12345"
SQUARES = tuple(file + rank for rank in RANKS for file in FILES if file in "bd" or rank in "24")
LANES = {
    **{f"rank {rank}": tuple(file + rank for file in FILES) for rank in "24"},
    **{f"file {file}": tuple(file + rank for rank in RANKS) for file in "bd"},
}
LANE_NAMES = tuple(LANES)
LANE_TITLES = {  # what people read in place of a name
    **{f"rank {rank}": msg("rank {rank}", rank=rank) for rank in "24"},
    **{f"file {file}": msg("file {file}", file=file) for file in "bd"},
}
# Entries 2n and 2n + 1 are the ends of lane n. A track is the lane as seen from an entry.
TRACKS = tuple(squares[::way] for squares in LANES.values() for way in (1, -1))
ENTRIES = tuple(track[0] for track in TRACKS)
TILE_SET = (0, 0, 0, 1, 2, 3, 4, 5, 6)  # the standard one; a game's own is `NubiahRules.tile_set`
SHORT_SET = (0, 1, 2, 3, 4, 5, 6)  # the short game's. With fewer tiles, the first move counts for too much
# Every non-empty part of the standard set, by its spelling in a rules string.
TILE_SETS = {"".join(map(str, part)): part for size in range(9) for part in combinations(TILE_SET, size + 1)}
