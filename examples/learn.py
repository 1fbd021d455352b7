"""Learns a game from nothing through Batch, by policy gradient in self-play, then plays `random`.

python examples/learn.py nubiah
"""

import sys

import numpy as np
from numpy.typing import NDArray

from pearwood.envs import Batch, Step

GAMES, PLIES, HIDDEN, RATE, DISCOUNT = 256, 64, 64, 0.003, 0.95
Floats = NDArray[np.float32]
rng = np.random.default_rng(1)


class Policy:
    """One hidden layer, trained by RMSProp."""

    def __init__(self, inputs: int, actions: int) -> None:
        self.layers = [
            rng.normal(0, 0.03, shape).astype(np.float32) for shape in ((inputs, HIDDEN), (HIDDEN, actions))
        ]
        self.squares = [np.ones_like(layer) for layer in self.layers]

    def forward(self, step: Step) -> tuple[Floats, Floats, Floats]:
        seen = step.observations.reshape(len(step.masks), -1).astype(np.float32)
        hidden = np.maximum(seen @ self.layers[0], 0)
        return seen, hidden, np.where(step.masks, hidden @ self.layers[1], -np.inf)

    def learn(self, step: Step, actions: NDArray[np.intp], returns: Floats) -> None:
        seen, hidden, logits = self.forward(step)
        chances = np.exp(logits - logits.max(axis=1, keepdims=True))
        push = -chances / chances.sum(axis=1, keepdims=True)
        push[np.arange(len(actions)), actions] += 1
        push *= returns[:, None]
        gradients = seen.T @ (push @ self.layers[1].T * (hidden > 0)), hidden.T @ push
        for layer, square, gradient in zip(self.layers, self.squares, gradients, strict=True):
            square += 0.01 * (gradient**2 + 1e-3 - square)
            layer += RATE / 10 * gradient / np.sqrt(square)


def train(rules: str, rounds: int) -> Policy:
    batch = Batch(rules, GAMES, seed=1)
    policy = Policy(int(np.prod(batch.encoding.shape)), batch.encoding.action_count)
    step = batch.reset()
    for _ in range(rounds):
        played = []
        for _ in range(PLIES):
            logits = policy.forward(step)[2]
            actions = np.argmax(logits + rng.gumbel(size=logits.shape), axis=1)
            before, step = step, batch.step(actions)
            played.append((before, actions, step.rewards, step.done))
        # What is good for the next mover is bad for this one.
        returns = np.zeros(GAMES, np.float32)
        for before, actions, rewards, done in reversed(played):
            returns = np.where(done, rewards, -DISCOUNT * returns)
            policy.learn(before, actions, returns)
    return policy


def score_against_random(rules: str, policy: Policy, games: int = 1000) -> float:
    batch = Batch(rules, games, seed=2, opening_plies=2)
    step, seat = batch.reset(), np.arange(games) % 2
    results = np.full(games, np.nan)
    while np.isnan(results).any():
        mine = step.players == seat
        step = batch.step(np.where(mine, policy.forward(step)[2].argmax(axis=1), batch.random_actions()))
        first_end = step.done & np.isnan(results)
        results[first_end] = np.where(mine, step.rewards, -step.rewards)[first_end]
    return float(results.mean() + 1) / 2


if __name__ == "__main__":
    rules = sys.argv[1] if len(sys.argv) > 1 else "nubiah"
    for rounds in (0, 30):
        score = score_against_random(rules, train(rules, rounds))
        print(f"after {rounds * PLIES * GAMES:,} plies: {score:.1%} against random")
