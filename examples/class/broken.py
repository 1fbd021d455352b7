"""Was handed in without its weights, and so fails as it loads."""

from pathlib import Path

from pearwood import Game, Move

WEIGHTS = Path(__file__).with_name("weights.bin").read_bytes()


def choose(game: Game) -> Move:
    moves = game.legal_moves()
    return moves[WEIGHTS[len(game.moves)] % len(moves)]
