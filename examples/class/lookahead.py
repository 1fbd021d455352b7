"""Ranks its moves, and looks at the replies to the best of them for as long as its time lasts."""

from time import monotonic

from scoring import chance

from pearwood import Game, Move


def choose(game: Game, seconds: float) -> tuple[Move, float]:
    deadline = monotonic() + seconds / 2
    chances = {}
    for move in sorted(game.legal_moves(), key=lambda move: -chance(game, move)):
        chances[move] = chance(game, move, plies=2)
        if monotonic() > deadline:
            break
    return max(chances.items(), key=lambda item: item[1])
