"""The network's opinion of one position, with no search."""

from pearwood.engine.conversion import checked_game
from pearwood.engine.results import Score, score_for
from pearwood.engine.weights import calibration_for, network_for
from pearwood.game import Game
from pearwood.position import Position


def evaluate(game: Game | Position) -> Score:
    """How the game stands for the player to move. A finished game gives its result: 1, 0.5 or 0."""
    game = Game.restore(game) if isinstance(game, Position) else checked_game(game)
    if game.outcome:
        winner = game.outcome.winner
        return Score(game.turn, 0.5 if winner is None else float(winner == game.turn))
    points = network_for(game.rules).score(game.compiled_board)
    return score_for(game.turn, points, calibration_for(game.rules))
