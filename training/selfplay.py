"""Games of the engine against itself, turned into positions with their scores and best moves."""

import random

import numpy as np

from pearwood.definition import definition_of
from pearwood.definition.training import TrainingHints
from pearwood.engine.weights import Weights
from pearwood.errors import PearwoodError
from pearwood.position import Position
from pearwood.registry import start_position
from pearwood.rules import Rules
from training.player import QuickGame, QuickPlayer
from training.samples import PLY, Samples


def hints_for(rules: Rules) -> TrainingHints:
    hints = definition_of(rules).training
    if hints is None:
        raise PearwoodError(f"{rules.title} gives no training hints")
    return hints


def self_play(rules: str, weights: Weights, nodes: int, positions: int, seed: str) -> Samples:
    """Whole games, with at least that many positions."""
    game = QuickGame(start_position(rules, None))
    player = QuickPlayer(game, weights.network(), definition_of(rules).margins, nodes)
    chance = random.Random(seed)
    cells: list[bytes] = []
    plies: list[tuple[object, ...]] = []
    while len(plies) < positions:
        game.restart()
        plies += _play(game, player, chance, cells)
    boards = np.frombuffer(b"".join(cells), np.uint8).reshape(len(cells), -1)
    return Samples(rules, boards, np.array(plies, PLY))


def _play(
    game: QuickGame, player: QuickPlayer, chance: random.Random, cells: list[bytes]
) -> list[tuple[object, ...]]:
    """Plays a game, adds its boards to `cells`, and returns a PLY for each."""
    board = game.board
    opening = chance.randint(2, 10)
    slips = chance.choice((0.0, 0.02, 0.02, 0.1))
    # In some games one side dawdles for a while, which shows the network lopsided positions.
    dawdler, dawdling = chance.randrange(2), chance.randrange(120) * (chance.random() < 0.15)
    hurried = chance.random() < 0.95
    played: list[tuple[int, int, int, int, bool]] = []
    while game.verdict is None:
        score, best = player.search(whole_depths=True, hurried=hurried)
        move = best
        if game.plies < opening or chance.random() < slips:
            move = chance.choice(board.codes())
        elif game.plies < dawdling and board.side == dawdler and chance.random() < 0.6:
            move = chance.choice(sorted(set(board.codes()) - set(board.progressing())) or board.codes())
        cells.append(game.state[0])
        played.append((game.state[1], game.state[2], score, best, move != best))
        game.play(move)
    worth = float(game.verdict)
    if final_worth := hints_for(game.start.rules).final_worth:
        worth = final_worth(Position.of(game.start.rules, game.state), game.verdict, bool(board.codes()))
    last = len(played) - 1
    return [(*ply, last - at, worth if ply[0] == board.side else -worth) for at, ply in enumerate(played)]
