"""One game between two simulated players, for the benchmarks of Match me and of head starts."""

from collections.abc import Callable

from pearwood import Engine, Game, Move
from pearwood.engine.levels import TOP_LEVEL
from pearwood.values import Player

MOST_PLIES = 1000
TOP_NODES = 600_000  # in place of level 8's second, so that a run repeats
Chooser = Callable[[Game], Move]


def engine_player(level: float, seed: int, top_nodes: int | None = TOP_NODES) -> Chooser:
    engine, nodes = Engine(level, seed), top_nodes if level == TOP_LEVEL else None
    return lambda game: engine.search(game, nodes=nodes).move


def score_of(player: Chooser, side: Player, opponent: Chooser, game: Game) -> float:
    """Plays the game out. One that is cut off counts as a draw."""
    while not game.outcome and game.ply_count < MOST_PLIES:
        moves = game.legal_moves()
        game.play(moves[0] if len(moves) == 1 else (player if game.turn == side else opponent)(game))
    winner = game.outcome.winner if game.outcome else None
    return 0.5 if winner is None else float(winner == side)
