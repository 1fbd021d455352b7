"""Two threads against one at equal time, on an idle machine: python -m benchmarks.threads nubiah"""

import typer

from pearwood import Engine
from pearwood.arena.openings import random_opening
from pearwood.arena.ratings import score_estimate
from pearwood.values import PLAYERS, Player

MOST_PLIES = 1000


def points(rules: str, pair: int, two_threads: Player, seconds: float) -> float:
    game = random_opening(rules, pair)
    engines = {player: Engine(seed=pair, threads=2 if player == two_threads else 1) for player in PLAYERS}
    while not game.outcome and len(game.plies) < MOST_PLIES:
        game.play(engines[game.turn].search(game, seconds).move)
    winner = game.outcome.winner if game.outcome else None
    return 0.5 if winner is None else float(winner == two_threads)


def main(rules: str, games: int = 200, seconds: float = 0.04) -> None:
    pairs = [[points(rules, pair, player, seconds) for player in PLAYERS] for pair in range(games // 2)]
    print("{}: two threads score {:.1%} [{:.1%}, {:.1%}]".format(rules, *score_estimate(pairs)))


if __name__ == "__main__":
    typer.run(main)
