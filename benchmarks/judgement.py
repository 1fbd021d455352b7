"""Whether the engine's chances come true, and how far its proofs reach: python -m benchmarks.judgement"""

from collections import defaultdict
from statistics import mean, median

from pearwood import Engine, Game, solve
from pearwood.arena.match import Match
from pearwood.registry import PRESETS

GAMES, NODES = 150, 3000
PROVEN_GAMES, PROOF_NODES = 20, 3_000_000
MOST_PLIES = 400


def self_play(rules: str, number: int) -> tuple[Game, list[float]]:
    """A game, and light's estimated chance before each move."""
    game, engine, chances = Match(rules, ()).opening(number), Engine(seed=number, hash_mb=1), []
    while not game.outcome and len(game.plies) < MOST_PLIES:
        found = engine.search(game, nodes=NODES)
        if found.score.win_in is None:
            chances.append(found.score.seen_by("light").chance)
        game.play(found.move)
    return game, chances


def calibration(games: list[tuple[Game, list[float]]]) -> str:
    """For each tenth from 50% up: what the favourite was promised, and what it scored."""
    tenths = defaultdict(list)
    for game, chances in games:
        if game.outcome:
            points = {"light": 1.0, "dark": 0.0, None: 0.5}[game.outcome.winner]
            for chance in chances:
                said, scored = (chance, points) if chance >= 0.5 else (1 - chance, 1 - points)
                tenths[min(int(10 * said), 9)].append((said, scored))
    return " | ".join(
        "{:.0%}: {:.0%}".format(*map(mean, zip(*tenths[t], strict=True))) for t in sorted(tenths)
    )


def longest_proof(game: Game) -> int:
    """Going back from the end until a proof fails."""
    game, longest = game.copy(), 0
    while game.plies and (plies := solve(game, nodes=PROOF_NODES).plies) is not None:
        longest = max(longest, plies)
        game.undo()
    return longest


if __name__ == "__main__":
    for preset in PRESETS:
        played = [self_play(preset, number) for number in range(GAMES)]
        won = [game for game, _ in played if game.outcome and game.outcome.winner][:PROVEN_GAMES]
        reach = list(map(longest_proof, won))
        print(
            f"| `{preset}` | {calibration(played)} |\n  proofs: median {median(reach):g}, most {max(reach)}"
        )
