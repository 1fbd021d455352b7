"""Whether the chances come true, and how far proofs reach: python -m benchmarks.judgement PRESET…"""

from collections import defaultdict
from math import hypot
from statistics import mean, median

import typer

from pearwood import Engine, Game, solve
from pearwood.arena.openings import random_opening

NODES, PROOF_NODES = 3000, 3_000_000
MOST_PLIES = 400


def self_play(rules: str, number: int) -> tuple[Game, list[float]]:
    """A game, and light's estimated chance before each move."""
    game, engine, chances = random_opening(rules, number), Engine(seed=number, hash_mb=1), []
    while not game.outcome and len(game.plies) < MOST_PLIES:
        found = engine.search(game, nodes=NODES)
        if found.score.win_in is None:
            chances.append(found.score.seen_by("light").chance)
        game.play(found.move)
    return game, chances


def calibration(games: list[tuple[Game, list[float]]]) -> str:
    """For each tenth from 50% up: what the favourite was promised, and what it scored."""
    tenths: dict[int, list[tuple[int, float, float]]] = defaultdict(list)
    for number, (game, chances) in enumerate(games):
        if game.outcome:
            points = {"light": 1.0, "dark": 0.0, None: 0.5}[game.outcome.winner]
            for chance in chances:
                said, scored = (chance, points) if chance >= 0.5 else (1 - chance, 1 - points)
                tenths[min(int(10 * said), 9)].append((number, said, scored))
    return " | ".join(band_text(tenths[tenth]) for tenth in sorted(tenths))


def band_text(rows: list[tuple[int, float, float]]) -> str:
    """The 95% interval is over the games, since one game's positions share its result."""
    _, said, scored = map(mean, zip(*rows, strict=True))
    errors: dict[int, float] = defaultdict(float)
    for number, _, points in rows:
        errors[number] += points - scored
    return f"{100 * said:.0f}: {100 * scored:.0f} ±{196 * hypot(*errors.values()) / len(rows):.0f}"


def longest_proof(game: Game, exact: bool) -> tuple[int, int]:
    """Going back from the end until a proof fails: the most plies of a proof, and how far back it got."""
    game, longest, back = game.copy(), 0, -1
    while (plies := solve(game, nodes=PROOF_NODES, exact=exact).plies) is not None:
        longest, back = max(longest, plies), back + 1
        if not game.plies:
            break
        game.undo()
    return longest, back


def main(presets: list[str], games: int = 1000, proofs: int = 20) -> None:
    for preset in presets:
        played = [self_play(preset, number) for number in range(games)]
        print(f"| `{preset}` | {calibration(played)} |", flush=True)
        won = [game for game, _ in played if game.outcome and game.outcome.winner][:proofs]
        for exact in (True, False) if won else ():
            longest, back = map(median, zip(*(longest_proof(game, exact) for game in won), strict=True))
            print(f"  {exact=}: median {longest:g} plies, {back:g} before the end", flush=True)


if __name__ == "__main__":
    typer.run(main)
