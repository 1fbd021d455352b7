"""The engine's play, pinned. A change that is meant to alter it updates these numbers, and no other may."""

import json
import subprocess
import sys

import pytest

from pearwood import COMPILED, Engine, Game

# For each game: perft's depth, its leaves, and the search's node count.
COMPILED_BENCH = {
    "nubiah": (5, 138044752, 13784),
    "pur": (7, 32762923, 14009),
    "contra": (8, 110338266, 7857),
}
INTERPRETED_BENCH = {"nubiah": (3, 113760, 953), "pur": (4, 8649, 657), "contra": (4, 5329, 396)}
# A level against itself, with its number as the seed: the nodes that it searched, and its moves.
OPENINGS = [
    ("nubiah", 1, 218, "6@d1 6@e2 1@b5 5@b5 4@d1 2@a4"),
    ("nubiah", 2, 266, "4@b5 0@e2 0@b5 1@d5 2@b5 3@e2"),
    ("nubiah", 3, 269, "6@d5 2@a4 4@e4 5@e2 5@e4 1@a2"),
    ("nubiah", 4, 1068, "3@e2 5@d5 5@b5 1@e4 6@d5 0@e4"),
    ("nubiah", 5, 4020, "5@e2 4@b5 2@e2 5@b5 1@e2 3@b5"),
    ("nubiah", 6, 16200, "5@a2 6@e2 5@d5 4@e2 3@b1 5@b5"),
    ("nubiah", 7, 111000, "5@d5 6@d1 5@b1 2@d1 2@b1 4@a4"),
    ("pur", 1, 86, "d1-d2 d7-d6 c1-c2 f7-f6 a1-c1-c3 f6-f5"),
    ("pur", 2, 80, "c1-c2 e7-e6 d1-d2 e6-f6 a1-c1 c7-e7"),
    ("pur", 3, 264, "d1-d2 c7-c6 c1-c2 e7-e6 f1-d1-d3 a7-c7-c5"),
    ("pur", 4, 1440, "c1-c2 c7-c6 a1-c1-c3 a7-c7-c5 c3-c4 c5-c3-c1"),
    ("pur", 5, 3300, "e1-e2 c7-c6 c1-c2 a7-c7-c5 a1-c1-c3 e7-e6"),
    ("pur", 6, 9600, "e1-e2 e7-e6 g1-e1-e3 g7-e7-e5 c1-c2 c7-c6"),
    ("pur", 7, 63000, "c1-c2 e7-e6 e1-e2 g7-e7-e5 a1-c1-c3 c7-c6"),
    ("pur-classic", 1, 95, "d1-d2 d7-d6 f1-d1-d3 c7-d7-d5 c1-c2-e2 a7-a6"),
    ("pur-classic", 2, 120, "c1-c2 b7-b6 f1-f2 d7-d6 c2-c3 e7-d7-b7"),
    ("pur-classic", 3, 123, "d1-d2 c7-c6 b1-b2 d7-c7-c5 a1-b1-d1-d3 b7-b6"),
    ("pur-classic", 4, 1200, "f1-f2 f7-f6 b1-b2 g7-g6-e6 a1-a2-c2 e6-e5"),
    ("pur-classic", 5, 3420, "b1-b2 b7-b6 e1-e2 a7-a6-c6 a1-b1-b3 c6-c5"),
    ("pur-classic", 6, 11400, "b1-b2 e7-e6 a1-a2-c2 d7-e7-e5 e1-e2 f7-f6"),
    ("pur-classic", 7, 60000, "d1-d2 f7-f6 e1-d1-d3 d7-d6 b1-b2 g7-g6-e6-c6"),
    ("contra", 1, 70, "d1-d2 d7-d6 g1-g2 f7-f6 c1-c2 g7-g6"),
    ("contra", 2, 70, "c1-c2 e7-e6 a1-a2 c7-c6 c2-c3 f7-f6"),
    ("contra", 3, 432, "d1-d2 c7-c6 c1-c2 f7-f6 d2-d3 a7-a6"),
    ("contra", 4, 1350, "g1-g2 e7-e6 b1-b2 c7-c6 d1-d2 d7-d6"),
    ("contra", 5, 3600, "b1-b2 e7-e6 c1-c2 f7-f6 a1-a2 b7-b6"),
    ("contra", 6, 12600, "d1-d2 c7-c6 e1-e2 c6-c5 d2-d3 b7-b6"),
    ("contra", 7, 45600, "d1-d2 d7-d6 c1-c2 d6-d5 c2-c3 c7-c6"),
    ("contra-classic", 1, 70, "d1-d2 d7-d6 g1-g2 f7-f6 c1-c2 g7-g6"),
    ("contra-classic", 2, 66, "c1-c2 e7-e6 a1-a2 e6-e5 b1-a1 f7-f6"),
    ("contra-classic", 3, 432, "d1-d2 c7-c6 a1-a2 e7-e6 f1-f2 a7-a6"),
    ("contra-classic", 4, 1380, "g1-g2 e7-e6 b1-b2 c7-c6 d1-d2 e6-e5"),
    ("contra-classic", 5, 4560, "b1-b2 e7-e6 c1-c2 f7-f6 b2-b3 e6-e5"),
    ("contra-classic", 6, 18000, "d1-d2 c7-c6 e1-e2 c6-c5 d2-d3 a7-a6"),
    ("contra-classic", 7, 150000, "c1-c2 d7-d6 e1-e2 d6-d5 c2-c3 a7-a6"),
]


def test_bench_node_counts():
    output = subprocess.check_output([sys.executable, "-m", "pearwood", "bench", "--json"])
    rows = json.loads(output)["games"]
    counts = {row["game"]: (row["perft_depth"], row["leaves"], row["nodes"]) for row in rows}
    assert counts == (COMPILED_BENCH if COMPILED else INTERPRETED_BENCH)


@pytest.mark.parametrize(("rules", "level", "nodes", "moves"), OPENINGS)
def test_moves_of_the_levels(rules, level, nodes, moves):
    if level > 4 and not COMPILED:
        pytest.skip("too slow for the interpreted core")
    game, engine, searched = Game(rules), Engine(level, seed=level), 0
    for _ in moves.split():
        found = engine.search(game, seconds=600)  # so that only the level's nodes end it, on any machine
        searched += found.nodes
        game.play(found.move)
    assert (" ".join(game.moves), searched) == (moves, nodes)
