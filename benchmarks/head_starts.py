"""What each head start is worth in levels: python -m benchmarks.head_starts nubiah pur contra

The receiver stays at one level, and changes colour every game. The giver's level follows the results by Match
me's staircase, and so comes to rest where the game is even. The interval is a bootstrap over the runs.
"""

import random
from statistics import mean, quantiles
from typing import Annotated

import typer

from benchmarks.duel import engine_player, score_of
from pearwood import Game
from pearwood.definition import definition_of
from pearwood.definition.head_start import HeadStart
from pearwood.engine.levels import checked_level
from pearwood.registry import parse_rules
from pearwood.service.staircase import Result, next_level
from pearwood.values import PLAYERS

SETTLED = 10  # games before those that are measured
CEILING = 6  # a lucky run would otherwise take the giver to levels that cost a hundred times as much


def giver_levels(rules: str, head_start: HeadStart, receiver: float, games: int, run: int) -> list[float]:
    rng = random.Random(f"{rules} {head_start.size} {run}")
    results: list[Result] = []
    for number in range(games):
        level, side = min(next_level(results), CEILING) if results else receiver, PLAYERS[(run + number) % 2]
        weaker, stronger = (engine_player(each, rng.getrandbits(32)) for each in (receiver, level))
        results.append(
            Result(level, score_of(weaker, side, stronger, Game(rules, head_start.positions[side])))
        )
    return [result.level for result in results[SETTLED:]]


def main(
    rules: list[str],
    runs: Annotated[int, typer.Option(min=2)] = 10,
    games: Annotated[int, typer.Option(min=SETTLED + 1, help="In each run.")] = 40,
    receiver: Annotated[float, typer.Option(max=CEILING, help="The receiver's level.")] = 2,
    size: Annotated[str | None, typer.Option(help="Only this one.")] = None,
) -> None:
    print(f"| rules | head start | worth in levels | games with the giver at {CEILING}, the most tried |")
    print("| --- " * 4 + "|")
    for name in rules:
        for head_start in definition_of(name).head_starts(parse_rules(name)):
            if size not in (None, head_start.size):
                continue
            found = [
                giver_levels(name, head_start, checked_level(receiver), games, run) for run in range(runs)
            ]
            gaps, rng = [mean(levels) - receiver for levels in found], random.Random(0)
            low, *_, high = quantiles([mean(rng.choices(gaps, k=runs)) for _ in range(2000)], n=40)
            capped = mean(level == CEILING for levels in found for level in levels)
            worth = f"{mean(gaps):.1f} [{low:.1f}, {high:.1f}]"
            print(f"| `{name}` | {head_start.size} | {worth} | {capped:.0%} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
