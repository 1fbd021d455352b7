"""OpenSpiel's MCTS as a player, to set against our levels:

pearwood arena nubiah level8 python:examples.mcts:one_second --games 20
"""

import random
from functools import partial
from time import monotonic
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

import pearwood.envs.openspiel
from pearwood import Game, Move


class TimedBot(mcts.MCTSBot):  # type: ignore[misc]
    """MCTSBot counts simulations, not seconds. It does stop at a solved root, so this marks it so in time."""

    deadline = float("inf")

    def _apply_tree_policy(self, root: Any, state: Any) -> Any:
        found = super()._apply_tree_policy(root, state)
        if root.children and monotonic() >= self.deadline:
            root.outcome = [0, 0]
        return found


def choose(game: Game, simulations: int = 10**9, seconds: float = float("inf")) -> Move:
    switches = dict(game.rules.switches)
    if "tiles" in switches:  # in quotes, or OpenSpiel would drop the leading zeros
        switches["tiles_text"] = repr(switches.pop("tiles"))
    parameters = ",".join(f"{name.replace('-', '_')}={value}" for name, value in switches.items())
    spiel = pyspiel.load_game(f"pearwood_{game.rules.game}({parameters})")
    encoding = pearwood.envs.Encoding(game.rules)
    state = spiel.new_initial_state(str(game.start))
    for move in game.moves:
        state.apply_action(encoding.action(state.game, move))

    rng = np.random.RandomState(random.getrandbits(32))
    bot = TimedBot(spiel, 2, simulations, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    bot.deadline = monotonic() + seconds
    return encoding.move(game, bot.step(state))


one_second = partial(choose, seconds=1)
quick = partial(choose, simulations=20)
