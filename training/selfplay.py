"""Games of the engine against itself, turned into positions with targets."""

import random
from collections import Counter
from dataclasses import dataclass
from math import copysign, tanh

import numpy as np
from numpy.typing import NDArray

from pearwood.compiled.native import MAX_FEATURES, PROVEN, WIN
from pearwood.definition import definition_of
from pearwood.definition.training import TrainingHints
from pearwood.engine.limits import NO_NODE_LIMIT, NO_TIME_LIMIT
from pearwood.engine.network import Network
from pearwood.engine.search import Searcher
from pearwood.engine.transposition import TranspositionTable
from pearwood.errors import PearwoodError
from pearwood.position import Position
from pearwood.registry import start_position
from pearwood.rules import Rules

DISCOUNT = 0.996  # a ply's wait costs this much of a result, so that the winner gets on with it
LONGEST = 400
UNUSED = 0xFFFF  # pads a position's list of inputs


@dataclass
class Samples:
    inputs: NDArray[np.uint16]  # a row of active inputs for each position
    targets: NDArray[np.float32]  # from -1 to 1, for the side to move
    scores: NDArray[np.float32]  # the search's, or NaN where a random move or a proof came later or here
    results: NDArray[np.float32]  # the game's, for the side to move


def hints_for(rules: Rules) -> TrainingHints:
    hints = definition_of(rules).training
    if hints is None:
        raise PearwoodError(f"{rules.title} gives no training hints")
    return hints


class SelfPlay:
    def __init__(self, preset: str, network: Network, nodes: int, seed: str) -> None:
        self._start = start_position(preset, None)
        self._hints = hints_for(self._start.rules)
        self._board = self._start.new_board()
        self._table = TranspositionTable(1 << 19)
        self._searcher = Searcher(self._board, network, self._table)
        self._nodes = nodes
        self._chance = random.Random(seed)
        self.endings: Counter[str] = Counter()

    def samples(self, count: int) -> Samples:
        inputs = np.full((count + LONGEST, MAX_FEATURES), UNUSED, np.uint16)
        labels: list[tuple[float, float, float]] = []
        while len(labels) < count:
            labels += self._game(inputs[len(labels) :])
        targets, scores, results = np.array(labels, np.float32).T
        return Samples(inputs[: len(labels)], targets, scores, results)

    def _game(self, inputs: NDArray[np.uint16]) -> list[tuple[float, float, float]]:
        """Plays a game, filling in `inputs`, and returns each position's target, score and result."""
        board, chance = self._board, self._chance
        board.load(*self._start.state)
        opening = chance.randint(2, 10)
        slips = chance.choice((0.0, 0.02, 0.02, 0.1))
        # In some games one side dawdles for a while, which shows the network lopsided positions.
        dawdler, dawdling = chance.randrange(2), chance.randrange(120) * (chance.random() < 0.15)
        seen = {board.position_key(): 1}
        played: list[tuple[int, bool]] = []
        ending = None
        while not ending and len(played) < LONGEST:
            active = board.active_features()
            inputs[len(played), : len(active)] = active
            moves = board.codes()
            score, best = self._search(moves, seen)
            move = best
            if len(played) < opening or chance.random() < slips:
                move = chance.choice(moves)
            elif len(played) < dawdling and board.side == dawdler and chance.random() < 0.6:
                move = chance.choice(sorted(set(moves) - set(board.progressing())) or moves)
            played.append((score, move != best))
            board.push(move)
            state = board.state()
            board.load(*state)
            if not state[2]:
                seen.clear()
            key = board.position_key()
            seen[key] = seen.get(key, 0) + 1
            ending = board.ending(seen[key])
        verdict, reason = ending or (0, "cut-off")
        self.endings[reason if verdict else "draw"] += 1
        return self._labels(played, verdict)

    def _worth(self, verdict: int) -> float:
        """The last position's target."""
        if not self._hints.final_worth:
            return float(verdict)
        end = Position.of(self._start.rules, self._board.state())
        return self._hints.final_worth(end, verdict, bool(self._board.codes()))

    def _search(self, moves: list[int], seen: dict[int, int]) -> tuple[int, int]:
        searcher = self._searcher
        self._table.new_search(clear=False)
        searcher.begin(seen)
        searcher.set_root(moves, [0] * len(moves), 0)
        searcher.limit(NO_NODE_LIMIT, NO_TIME_LIMIT)
        score, best = 0, moves[0]
        for depth in range(1, 30):
            if line := searcher.best_line(0, depth, score):
                score, best = line[0], line[1][0]
            if searcher.nodes >= self._nodes or abs(score) > PROVEN:
                break
            searcher.limit(4 * self._nodes, NO_TIME_LIMIT)
        return score, best

    def _labels(self, played: list[tuple[int, bool]], verdict: int) -> list[tuple[float, float, float]]:
        """Works back from the last position, whose verdict is given. A random move cuts the trace."""
        labels = []
        trace = self._hints.trace
        later, result, clean = self._worth(verdict), float(verdict), True
        win = max(abs(later), 0.6) if self._board.scored else 1.0
        for score, was_random in reversed(played):
            result, clean = -result, clean and not was_random
            if abs(score) > PROVEN:
                target = copysign(win * DISCOUNT ** (WIN - abs(score)), score)
            else:
                target = DISCOUNT**3 * tanh(score / 512)  # the search looked about three plies ahead
                if not was_random:
                    target += trace * (-DISCOUNT * later - target)
            labels.append((target, score if clean and abs(score) < PROVEN else np.nan, result))
            later = target
        return labels[::-1]
