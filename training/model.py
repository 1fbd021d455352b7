"""The network of engine/network.py in floating point, and its training by Adam."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import expit

from pearwood.compiled.native import HIDDEN1, HIDDEN2
from training.selfplay import UNUSED
from training.sharing import Sharing

BATCH = 4096
LARGEST = 3.0  # keeps the integer network's sums within their types
DECAY = 0.02
Floats = NDArray[np.float32]


class Model:
    def __init__(self, sharing: Sharing, seed: int) -> None:
        self._sharing = sharing
        self._chance = chance = np.random.default_rng(seed)
        layers = [
            chance.normal(0, 0.02, (sharing.parts.shape[1], HIDDEN1)),
            np.full(HIDDEN1, 0.1),
            chance.normal(0, HIDDEN1**-0.5, (HIDDEN1, HIDDEN2)),
            np.full(HIDDEN2, 0.1),
            chance.normal(0, 0.1, HIDDEN2),
            np.zeros(1),
        ]
        self._weights = [layer.astype(np.float32) for layer in layers]
        self._means = [np.zeros_like(layer) for layer in self._weights]
        self._squares = [np.zeros_like(layer) for layer in self._weights]
        self._steps = 0

    def fit(self, inputs: NDArray[np.uint16], targets: Floats, samples: int, rate: float) -> float:
        """Learns from `samples` random rows, at a rate that falls to nothing. Returns the late mean error."""
        steps = samples // BATCH
        errors = []
        for step in range(steps):
            rows = self._chance.integers(len(inputs), size=BATCH)
            gradients, error = self._gradients(self._batch(inputs[rows]), targets[rows])
            self._step(gradients, rate * (1 - step / steps))
            errors.append(error)
        return float(np.sqrt(np.mean(errors[-steps // 10 :])))

    def quantised(self) -> bytes:
        parts, first_bias, second, second_bias, last, last_bias = self._weights
        layers = [first_bias, self._sharing.parts @ parts, second.T]
        layers = [np.clip(layer, -LARGEST, LARGEST) for layer in layers] + [second_bias, last, last_bias]
        return bytes(np.rint(256 * np.concatenate([layer.ravel() for layer in layers])).astype(np.int16))

    def _batch(self, inputs: NDArray[np.uint16]) -> sparse.csr_matrix:
        symmetries = self._sharing.symmetries
        used = inputs != UNUSED
        columns = symmetries[self._chance.integers(len(symmetries))][inputs[used]]
        starts = np.concatenate([[0], np.cumsum(used.sum(axis=1))]).astype(np.int32)
        shape = (len(inputs), self._sharing.parts.shape[0])
        return sparse.csr_matrix((np.ones(len(columns), np.float32), columns, starts), shape=shape)

    def _gradients(self, batch: sparse.csr_matrix, targets: Floats) -> tuple[list[Floats], float]:
        """Of the cross-entropy between the output, as log-odds, and the targets."""
        parts, first_bias, second, second_bias, last, last_bias = self._weights
        hidden1 = np.maximum(batch @ (self._sharing.parts @ parts) + first_bias, 0)
        hidden2 = np.maximum(hidden1 @ second + second_bias, 0)
        miss = expit(hidden2 @ last + last_bias) - (targets + 1) / 2
        at_hidden2 = np.outer(miss, last) * (hidden2 > 0)
        at_hidden1 = (at_hidden2 @ second.T) * (hidden1 > 0)
        gradients = [
            self._sharing.parts.T @ (batch.T @ at_hidden1),
            at_hidden1.sum(axis=0),
            hidden1.T @ at_hidden2,
            at_hidden2.sum(axis=0),
            miss @ hidden2,
            miss.sum(keepdims=True),
        ]
        return gradients, float(np.mean(miss**2))

    def _step(self, gradients: list[Floats], rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for weights, mean, square, gradient in zip(
            self._weights, self._means, self._squares, gradients, strict=True
        ):
            # The small constants keep unused weights' moments out of the slow subnormal range.
            mean *= 0.9
            mean += 0.1 * gradient + 1e-12
            square *= 0.99
            square += 0.01 * gradient * gradient + 1e-6
            weights *= 1 - rate * DECAY
            weights -= rate * mean / np.sqrt(square)
        np.clip(self._weights[2], -LARGEST, LARGEST, out=self._weights[2])
