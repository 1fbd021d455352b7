"""What the levels score: python -m benchmarks.levels RULES… [--games N] [--old PYTHON]

Each half level plays the one below, and level 0 plays the timid player. With --old, the interpreter of
another installation, each whole level plays its namesake there instead. --lowest and --highest limit the
levels. Level 8 thinks for its second, so only its games do not repeat.
"""

import random
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import ceil

import typer

from benchmarks.duel import Chooser, engine_player, score_of
from benchmarks.sparring import timid
from pearwood import Game, Move
from pearwood.arena.openings import random_opening
from pearwood.arena.ratings import score_estimate
from pearwood.values import PLAYERS

Entrant = Callable[[int], Chooser]  # from a seed
_OLD_PLAYER = """
import sys
from pearwood import Engine, Game

playing = None
for line in sys.stdin:
    rules, level, seed, *moves = line.split()
    if playing != (rules, level, seed):
        playing, game, engine = (rules, level, seed), Game(rules), Engine(int(level), int(seed))
    for move in moves[len(game.plies) :]:
        game.play(move)
    print(engine.search(game).move, flush=True)
"""


@contextmanager
def old_levels(python: str) -> Iterator[Callable[[int, int], Chooser]]:
    """Gives a player for a level and a seed. Each game needs a seed of its own."""
    pipe = subprocess.PIPE
    with subprocess.Popen([python, "-I", "-c", _OLD_PLAYER], stdin=pipe, stdout=pipe, text=True) as process:

        def choose(level: int, seed: int, game: Game) -> Move:
            assert process.stdin and process.stdout
            print(game.rules, level, seed, *game.moves, file=process.stdin, flush=True)
            return Move(process.stdout.readline().strip())

        yield lambda level, seed: partial(choose, level, seed)


def play_pair(rules: str, first: Entrant, second: Entrant, pair: int) -> list[float]:
    seeds = zip(PLAYERS, (4 * pair, 4 * pair + 2), strict=True)
    return [
        score_of(first(seed), side, second(seed + 1), random_opening(rules, pair)) for side, seed in seeds
    ]


def main(
    rules: list[str], games: int = 200, lowest: float = 0, highest: float = 8, old: str | None = None
) -> None:
    def report(one: str, name: str, first: Entrant, second: Entrant) -> None:
        random.seed(0)
        score, low, high = score_estimate([play_pair(one, first, second, pair) for pair in range(games // 2)])
        print(f"{one}, {name}: {100 * score:.0f} [{100 * low:.0f}, {100 * high:.0f}]", flush=True)

    for one in rules:
        if old:
            with old_levels(old) as namesake:
                for level in range(max(ceil(lowest), 1), min(int(highest), 7) + 1):
                    report(one, f"level {level}", partial(engine_player, level), partial(namesake, level))
            continue
        if lowest <= 0:
            report(one, "level 0 against timid", partial(engine_player, 0), lambda _: timid)
        for halves in range(max(ceil(2 * lowest), 1), int(2 * highest) + 1):
            upper, lower = (partial(engine_player, n / 2, top_nodes=None) for n in (halves, halves - 1))
            report(one, f"level {halves / 2:g}", upper, lower)


if __name__ == "__main__":
    typer.run(main)
