"""Plays well enough, but pays no heed to the time."""

import time

from scoring import chance

from pearwood import Game, Move


def choose(game: Game) -> Move:
    time.sleep(0.3)
    return max(game.legal_moves(), key=lambda move: chance(game, move))
