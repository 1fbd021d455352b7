"""Shared by two of the bots: a module beside a bot's file can be imported."""

from pearwood import Game, Move, evaluate


def chance(game: Game, move: Move, plies: int = 1) -> float:
    """The mover's chance after `move`, looking `plies` ahead."""
    game.play(move)
    if plies == 1 or game.outcome:
        theirs = evaluate(game).chance
    else:
        theirs = max(chance(game, reply, plies - 1) for reply in game.legal_moves())
    game.undo()
    return 1 - theirs
