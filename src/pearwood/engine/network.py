"""The evaluation: a small integer network over a game's active inputs.

    inputs (sparse) -> HIDDEN1, ReLU -> HIDDEN2, ReLU -> score

Weights are 16-bit, in units of 1/256, in this order: the first layer's bias, its row for each input,
the second layer's rows, their biases, the last layer and its bias. A position has about thirty active
inputs, so summing their rows afresh costs less than keeping the sums up to date would.
"""

from cython.cimports.pearwood.compiled.native import HIDDEN1, HIDDEN2, Ints, as_shorts, f64, forward, i32

from pearwood.errors import PearwoodError


class Network:
    def __init__(self, weights: bytes, slope: f64) -> None:
        """`weights` are in this machine's byte order. A score times `slope` is the log-odds of winning."""
        first_layer = len(weights) - 2 * (HIDDEN2 * (HIDDEN1 + 2) + 1)
        if first_layer < 4 * HIDDEN1 or first_layer % (2 * HIDDEN1):
            raise PearwoodError(f"{len(weights)} bytes are not the weights of a network")
        self.inputs = first_layer // (2 * HIDDEN1) - 1
        self.slope = slope
        self.memory = bytearray(weights)
        self.weights = as_shorts(self.memory)

    def evaluate(self, active: Ints, count: i32) -> i32:
        """The score for the side to move."""
        return max(-2500, min(forward(self.weights, self.inputs, active, count), 2500))
