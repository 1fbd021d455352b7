"""What makes a puzzle sound.

At each of the solver's turns one move forces a win, and every other is proven to lose or draw: a slower
win would spoil the puzzle. Only at the last turn may several moves win, and then all of them at once.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from pearwood.coach.puzzles import Puzzle
from pearwood.engine import Proof, solve
from pearwood.game import Game

PROOF_NODES = 50_000_000  # for any one position; mining allows far fewer
_QUICK_NODES = 20_000  # which settle most positions, and need no large table


def flaw(puzzle: Puzzle) -> str | None:
    """Why a puzzle is not sound, or None once it is proven."""
    game = Game(puzzle.rules, puzzle.position)
    solver = game.turn
    for played, move in enumerate(puzzle.line):
        left = len(puzzle.line) - played
        if move not in game.legal_moves():
            return f"{move} is not legal"
        if game.turn == solver:
            proof = sole_win(game, PROOF_NODES)
            if proof is None:
                return f"{move} is not proven to be the only win"
            if proof.plies != left:
                return f"at {move} the win takes {proof.plies} plies against the longest defence, not {left}"
            if left > 1 and proof.line[0] != move:
                return f"{proof.line[0]} wins, and {move} does not"
        game.play(move)
    return None if game.outcome and game.outcome.winner == solver else "the line does not end in a win"


def sole_win(game: Game, nodes: int) -> Proof | None:
    """The proof of a win for the player to move, if no other move is a win too."""
    proof = _solve(game, nodes)
    if proof.value != "win":
        return None
    for move in game.legal_moves():
        if move == proof.line[0]:
            continue
        with trying(game, move):
            # A second win at once can only be at the last turn, where it is allowed.
            if not game.outcome and _solve(game, nodes).value not in ("win", "draw"):
                return None
    return proof


@contextmanager
def trying(game: Game, move: str) -> Iterator[None]:
    game.play(move)
    try:
        yield
    finally:
        game.undo()


def _solve(game: Game, nodes: int) -> Proof:
    budget = _QUICK_NODES
    while (proof := solve(game, nodes=min(budget, nodes))).value == "unknown" and budget < nodes:
        budget *= 20
    return proof
