"""The network of engine/network.py in floating point."""

import numpy as np
import torch
from torch import Tensor, nn

from pearwood.compiled.native import HIDDEN2
from pearwood.definition.training import TrainingHints
from pearwood.engine.network import Shape
from training.examples import Batch
from training.sharing import parts_of_inputs

# These keep the integer network's sums within their types.
LARGEST_FIRST, LARGEST_SECOND, LARGEST_LAST = 1.5, 3.0, 8.0
CEILING = 4.0
FIRST_STEP = 4  # the first layer is rounded to this many 512ths, which makes its file a third smaller
MOVE_BIAS_SCALE = 4.0  # most of a move's inputs are rare, so they learn in longer steps


class Model(nn.Module):  # type: ignore[misc, unused-ignore]
    def __init__(self, hints: TrainingHints, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.parts_of_inputs = parts_of_inputs(hints)
        self.parts = nn.Parameter(torch.randn(self.parts_of_inputs.width, shape.width) * 0.01)
        self.bias = nn.Parameter(torch.full((shape.width,), 0.3))
        self.second = nn.Linear(shape.width // 2, HIDDEN2)
        self.last = nn.Linear(HIDDEN2, 1)
        self.move_rows = nn.Parameter(torch.zeros(shape.move_rows, shape.width // 2))
        self.move_biases = nn.Parameter(torch.zeros(shape.move_inputs, 1))

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The log-odds for each target, and the moves' logits in each position that teaches the policy."""
        left, right = (batch.inputs @ self._rows()).add_(self.bias).clamp_(0, CEILING).chunk(2, dim=1)
        taught, valued = (left * right).split([len(batch.legal), len(batch.targets)])
        values = self.last(self.second(valued).relu())[:, 0]
        logits = (taught @ self.move_rows.T)[batch.legal.nonzero()[:, 0], batch.move_rows]
        logits = logits + MOVE_BIAS_SCALE * (batch.move_inputs @ self.move_biases)[:, 0]
        return values, torch.full(batch.legal.shape, -1e4).masked_scatter(batch.legal, logits)

    def clip(self) -> None:
        with torch.no_grad():
            self.bias.clamp_(-LARGEST_FIRST, LARGEST_FIRST)
            self.second.weight.clamp_(-LARGEST_SECOND, LARGEST_SECOND)
            self.move_rows.clamp_(-LARGEST_SECOND, LARGEST_SECOND)
            self.last.weight.clamp_(-LARGEST_LAST, LARGEST_LAST)

    def quantised(self) -> bytes:
        first = torch.cat([self.bias[None], self._rows()[: self.shape.inputs]])
        # The halves that are multiplied go side by side, 16 units at a time.
        first = first.reshape(len(first), 2, -1, 16).transpose(1, 2)
        later = [self.second.weight, self.second.bias, self.last.weight, self.last.bias, torch.zeros(15)]
        later += [self.move_rows, MOVE_BIAS_SCALE * self.move_biases]
        layers = [
            FIRST_STEP * (first * 512 / FIRST_STEP).round(),
            *((256 * layer).round() for layer in later),
        ]
        return bytes(torch.cat([layer.flatten() for layer in layers]).detach().numpy().astype(np.int16).data)

    def _rows(self) -> Tensor:
        return (self.parts_of_inputs @ self.parts).clamp(-LARGEST_FIRST, LARGEST_FIRST)
