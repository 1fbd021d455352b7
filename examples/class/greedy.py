"""Wins at once if it can, and else plays any move that does not lose at once."""

import random

from pearwood import Game, Move


def choose(game: Game) -> Move:
    def worth(move: Move) -> float:
        outcome = game.preview(move).outcome
        return {game.turn: 2, None: 0}.get(outcome and outcome.winner, -2) + random.random()

    return max(game.legal_moves(), key=worth)
