"""Players of fixed strength against Match me: python -m benchmarks.match_me nubiah level2 timid

Each run is a newcomer, who changes colour every game. The interval is over the runs.
"""

import random
from statistics import mean
from typing import Annotated

import typer

from benchmarks import sparring
from benchmarks.duel import Chooser, engine_player, score_of
from pearwood import Game
from pearwood.arena.ratings import score_estimate
from pearwood.engine.levels import parse_level
from pearwood.service.staircase import Result, next_level
from pearwood.values import PLAYERS

SETTLED = 9  # games before those that are scored
SCRIPTED: dict[str, Chooser] = {
    "random": lambda game: random.choice(sorted(game.legal_moves())),
    "timid": sparring.timid,
    "progress": sparring.progress,
}
USUAL = ["timid", "progress", "level0", "level1", "level2.5", "level4", "level5.5"]


def newcomer(rules: str, name: str, games: int, run: int) -> list[Result]:
    random.seed(f"{rules} {name} {run}")
    strength = parse_level(name)
    results: list[Result] = []
    for number in range(games):
        level = next_level(results)
        player = SCRIPTED[name] if strength is None else engine_player(strength, random.getrandbits(32))
        computer = engine_player(level, random.getrandbits(32))
        results.append(Result(level, score_of(player, PLAYERS[(run + number) % 2], computer, Game(rules))))
    return results


def main(
    rules: str,
    players: Annotated[list[str] | None, typer.Argument(help="Levels, random, timid or progress.")] = None,
    runs: Annotated[int, typer.Option(min=2)] = 12,
    games: Annotated[int, typer.Option(min=SETTLED + 1, help="In each run.")] = 30,
) -> None:
    if unknown := [name for name in players or () if name not in SCRIPTED and parse_level(name) is None]:
        raise typer.BadParameter(f"{unknown[0]} is not a player")
    print("| rules | player | score from game 10 on | wins | level in game 10 | mean level from then on |")
    print("| --- " * 6 + "|")
    for name in players or USUAL:
        settled = [newcomer(rules, name, games, run)[SETTLED:] for run in range(runs)]
        score = "{:.0%} [{:.0%}, {:.0%}]".format(*score_estimate([[r.score for r in run] for run in settled]))
        every, tenth = [result for run in settled for result in run], [run[0].level for run in settled]
        wins, level = mean(result.score == 1 for result in every), mean(result.level for result in every)
        print(
            f"| `{rules}` | {name} | {score} | {wins:.0%} | {min(tenth)} to {max(tenth)} | {level:.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    typer.run(main)
