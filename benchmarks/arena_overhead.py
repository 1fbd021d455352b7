"""What the arena adds to a move, beside a bare loop in the same run: python -m benchmarks.arena_overhead

Both sides play `choose`. Each figure is the median of five turns by the wall clock, with start-up left out:
it is the time between the ends of the first and the last game.
"""

import random
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from pearwood import Game, Move, run_match
from pearwood.arena.openings import random_opening

GAMES, TURNS, OPENING_PLIES = 200, 5, 4
OUTSIDE = "python:benchmarks.arena_overhead:choose"
OnGame = Callable[[Game], object]


def choose(game: Game) -> Move:
    return random.choice(game.legal_moves())


def bare_loop(rules: str, on_game: OnGame) -> None:
    for number in range(GAMES):
        game = random_opening(rules, number // 2)
        while not game.outcome:
            game.play(choose(game))
        on_game(game)


def in_the_arena(player: Any, **options: Any) -> Callable[[str, OnGame], None]:
    def play(rules: str, on_game: OnGame) -> None:
        with tempfile.TemporaryDirectory() as folder:
            out = Path(folder, "match.pgn")
            report = run_match(rules, [player, player], GAMES, seconds=1, out=out, on_game=on_game, **options)
        assert not report["forfeits"]

    return play


WAYS = {
    "a bare loop": bare_loop,
    "a callable": in_the_arena(choose),
    "a python: player": in_the_arena(OUTSIDE),
    "the same on a worker, as the command runs it": in_the_arena(OUTSIDE, workers=1),
}


def milliseconds_a_move(way: Callable[[str, OnGame], None], rules: str) -> float:
    ends: list[tuple[float, int]] = []
    way(rules, lambda game: ends.append((perf_counter(), game.ply_count - OPENING_PLIES)))
    return 1000 * (ends[-1][0] - ends[0][0]) / sum(moves for _, moves in ends[1:])


def main() -> None:
    for rules in "nubiah", "pur", "contra":
        turns = [[milliseconds_a_move(way, rules) for way in WAYS.values()] for _ in range(TURNS)]
        bare, *others = map(median, zip(*turns, strict=True))
        print(f"{rules}: a bare loop takes {bare:.3f} ms a move")
        for name, figure in zip(list(WAYS)[1:], others, strict=True):
            print(f"  {name}: {figure - bare:.3f} ms more")


if __name__ == "__main__":
    main()
