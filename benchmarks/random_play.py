"""Random play, ours beside the best-known packages, in one run: python -m benchmarks.random_play

Each figure is the best of five turns, in processor time, so that a busy machine skews it little.
"""

import random
from collections.abc import Callable
from functools import partial
from time import process_time
from typing import Any

import chess
import numpy as np
import pettingzoo
import pyspiel

from pearwood import Game
from pearwood.envs import Batch
from pearwood.envs.pettingzoo import env
from pearwood.registry import PRESETS

Job = Callable[[], int]  # plays a while, and returns how many plies


def python_chess() -> int:
    board = chess.Board()
    while board.outcome() is None:
        board.push(random.choice(list(board.legal_moves)))
    return board.ply()


def game(rules: str) -> int:
    game = Game(rules)
    while game.outcome is None:
        game.play(random.choice(game.legal_moves()))
    return len(game.moves)


def zoo(environment: Any) -> int:
    environment.reset()
    plies = 0
    for _ in environment.agent_iter():
        seen, _, terminated, truncated, _ = environment.last()
        over = terminated or truncated
        environment.step(None if over else random.choice(np.flatnonzero(seen["action_mask"].view(bool))))
        plies += not over
    return plies


def breakthrough(spiel: Any, observing: bool) -> int:
    state = spiel.new_initial_state()
    while not state.is_terminal():
        if observing:
            state.observation_tensor()
            state.legal_actions_mask()
        state.apply_action(random.choice(state.legal_actions()))
    return int(state.move_number())


def batch(games: Batch) -> int:
    games.step(games.random_actions())
    return games.size


def speeds(jobs: dict[str, Job]) -> dict[str, float]:
    best = dict.fromkeys(jobs, 0.0)
    for _ in range(5):
        for name, job in jobs.items():
            plies, began = 0, process_time()
            while process_time() - began < 0.2:
                plies += job()
            best[name] = max(best[name], plies / (process_time() - began))
    return best


def compare(title: str, rivals: dict[str, Job], ours: Callable[[str], Job]) -> None:
    found = speeds(rivals | {preset: ours(preset) for preset in PRESETS})
    for name, speed in found.items():
        times = ", ".join(f"{speed / found[rival]:.1f} times {rival}" for rival in rivals)
        print(
            f"{name}: {speed:,.0f} plies/s" if name in rivals else f"  {title} {name}: {speed:,.0f}, {times}"
        )


if __name__ == "__main__":
    compare("Game", {"python-chess": python_chess}, lambda rules: partial(game, rules))
    connect_four = pettingzoo.make("aec", "classic/connect_four-v3")
    compare(
        "PettingZoo", {"Connect Four": partial(zoo, connect_four)}, lambda rules: partial(zoo, env(rules))
    )
    spiel = pyspiel.load_game("breakthrough")
    rivals: dict[str, Job] = {
        "Breakthrough observed": partial(breakthrough, spiel, True),
        "Breakthrough bare": partial(breakthrough, spiel, False),
    }
    compare("Batch", rivals, lambda rules: partial(batch, Batch(rules, 1024, seed=1)))
