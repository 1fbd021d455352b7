"""The engine's play, pinned. A change that is meant to alter it updates these numbers, and no other may."""

import json
import subprocess
import sys

import pytest

from pearwood import COMPILED, Engine, Game

# For each game: perft's depth, its leaves, and the search's node count.
COMPILED_BENCH = {
    "nubiah": (5, 138044752, 17120),
    "pur": (7, 32762923, 12215),
    "contra": (8, 110338266, 9288),
}
INTERPRETED_BENCH = {"nubiah": (3, 113760, 1376), "pur": (4, 8649, 635), "contra": (4, 5329, 602)}
# A level against itself, with its number as the seed: the nodes that it searched, and its moves.
OPENINGS = [
    ("nubiah", 1, 218, "6@d1 6@e2 1@b5 5@b5 4@d1 2@a4"),
    ("nubiah", 2, 260, "4@b5 0@e2 0@b5 1@d5 2@e2 5@e2"),
    ("nubiah", 3, 360, "6@d5 2@a4 4@e4 5@e2 5@e4 4@b5"),
    ("nubiah", 4, 1800, "3@e2 3@e4 2@e2 0@e4 4@d1 6@d5"),
    ("nubiah", 5, 9000, "5@e2 4@b5 2@e2 5@b5 1@e2 3@b5"),
    ("nubiah", 6, 48000, "5@e4 6@d1 3@e4 4@b5 4@a2 2@b5"),
    ("nubiah", 7, 360000, "5@e2 6@a2 5@a4 1@a2 1@a4 5@d1"),
    ("pur", 1, 86, "d1-d2 d7-d6 c1-c2 f7-f6 a1-c1-c3 f6-f5"),
    ("pur", 2, 83, "c1-c2 e7-e6 d1-d2 g7-e7-e5 a1-c1 f7-f6"),
    ("pur", 3, 360, "d1-d2 c7-c6 c1-c2 e7-e6 b1-b2 a7-c7-c5"),
    ("pur", 4, 1800, "c1-c2 f7-f6 a1-c1-c3 d7-f7 c3-c4 a7-a6"),
    ("pur", 5, 9000, "c1-c2 c7-c6 a1-c1-c3 a7-c7-c5 e1-e2 e7-e6"),
    ("pur", 6, 48000, "c1-c2 c7-c6 a1-c1-c3 e7-e6 e1-e2 a7-c7-c5"),
    ("pur", 7, 360000, "c1-c2 e7-e6 e1-e2 c7-c6 g1-e1-e3 g7-e7-e5"),
    ("pur-classic", 1, 95, "d1-d2 d7-d6 f1-d1-d3 c7-d7-d5 c1-c2-e2 a7-a6"),
    ("pur-classic", 2, 120, "c1-c2 b7-b6 f1-f2 d7-d6 b1-c1-c3 c7-c6-a6"),
    ("pur-classic", 3, 360, "d1-d2 c7-c6 b1-b2 d7-c7-c5 a1-b1-d1-d3 b7-b6"),
    ("pur-classic", 4, 1800, "f1-f2 f7-f6 b1-b2 e7-e6 d1-d2 d7-e7-e5"),
    ("pur-classic", 5, 9000, "a1-a2 g7-g6 b1-a1-a3 f7-g7-g5 a3-a4 e7-e6"),
    ("pur-classic", 6, 48000, "a1-a2 f7-f6 f1-f2 g7-g6-e6 d1-d2 e6-e5"),
    ("pur-classic", 7, 360000, "f1-f2 f7-f6 d1-d2 g7-g6-e6 c1-c2 b7-b6"),
    ("contra", 1, 70, "d1-d2 d7-d6 g1-g2 f7-f6 c1-c2 g7-g6"),
    ("contra", 2, 72, "c1-c2 b7-b6 e1-e2 d7-d6 a1-a2 b6-b5"),
    ("contra", 3, 360, "d1-d2 c7-c6 c1-c2 c6-c5 d2-d3 d7-d6"),
    ("contra", 4, 1800, "g1-g2 e7-e6 e1-e2 f7-f6 e2-e3 f6-f5"),
    ("contra", 5, 9000, "b1-b2 c7-c6 e1-e2 e7-e6 e2-e3 c6-c5"),
    ("contra", 6, 48000, "d1-d2 c7-c6 c1-c2 e7-e6 c2-c3 f7-f6"),
    ("contra", 7, 360000, "d1-d2 e7-e6 d2-d3 e6-e5 e1-e2 e5-d5"),
    ("contra-classic", 1, 70, "d1-d2 d7-d6 g1-g2 f7-f6 c1-c2 g7-g6"),
    ("contra-classic", 2, 66, "c1-c2 e7-e6 a1-a2 e6-e5 b1-a1 f7-f6"),
    ("contra-classic", 3, 360, "d1-d2 c7-c6 c1-c2 c6-c5 d2-d3 d7-d6"),
    ("contra-classic", 4, 1800, "g1-g2 e7-e6 b1-b2 c7-c6 d1-d2 e6-e5"),
    ("contra-classic", 5, 9000, "b1-b2 e7-e6 c1-c2 e6-e5 b2-b3 g7-g6"),
    ("contra-classic", 6, 48000, "d1-d2 f7-f6 b1-b2 e7-e6 d2-d3 e6-e5"),
    ("contra-classic", 7, 360000, "d1-d2 a7-a6 d2-d3 a6-a5 e1-e2 g7-g6"),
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
