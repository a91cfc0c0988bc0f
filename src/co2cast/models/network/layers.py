"""The arithmetic of a network with one output, whose weights are one flat vector."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.special import expit

Array = np.ndarray


@dataclass(frozen=True)
class Activation:
    value: Callable[[Array], Array]
    slope: Callable[[Array, Array], Array]  # from the weighted sum and the value
    reach: float  # the function is nearly flat beyond this weighted sum


ACTIVATIONS = {
    "tansig": Activation(np.tanh, lambda net, out: 1 - out * out, 2.0),
    "logsig": Activation(expit, lambda net, out: out * (1 - out), 4.0),
    "radbas": Activation(lambda net: np.exp(-net * net), lambda net, out: -2 * net * out, 2.0),
    "linear": Activation(lambda net: net, lambda net, out: np.ones_like(net), 1.0),
}


class Layers:
    """Each layer's stretch of the vector is a matrix: a row per input, then a row of biases."""

    def __init__(self, sizes: list[int], hidden: str, output: str) -> None:
        self.shapes = [(inputs + 1, units) for inputs, units in pairwise(sizes)]
        self.names = [hidden] * (len(sizes) - 2) + [output]
        ends = np.cumsum([0, *(rows * units for rows, units in self.shapes)]).tolist()
        self.stretches = [slice(start, end) for start, end in pairwise(ends)]
        self.size = ends[-1]

    def matrices(self, weights: Array) -> list[Array]:
        """Views, so writing to one changes the vector."""
        pairs = zip(self.stretches, self.shapes, strict=True)
        return [weights[stretch].reshape(shape) for stretch, shape in pairs]

    def uniform(self, random: np.random.RandomState) -> Array:
        return random.uniform(-1, 1, self.size)

    def nguyen_widrow(self, random: np.random.RandomState) -> Array:
        """Spread the hidden units' steep parts evenly over inputs in [-1, 1]."""
        weights = self.uniform(random)
        for matrix, name in zip(self.matrices(weights)[:-1], self.names, strict=False):
            inputs, units = matrix[:-1].shape
            length = 0.7 * units ** (1 / inputs) * ACTIVATIONS[name].reach
            matrix[:-1] *= length / np.linalg.norm(matrix[:-1], axis=0)
            offsets = np.linspace(-1, 1, units) if units > 1 else 0.0
            matrix[-1] = length * offsets * np.sign(matrix[0])
        return weights

    def predict(self, weights: Array, inputs: Array) -> Array:
        return self._forward(self.matrices(weights), inputs)[1][-1][:, 0]

    def jacobian(self, weights: Array, inputs: Array) -> Array:
        """Each row's output, differentiated by each weight."""
        matrices, rows = self.matrices(weights), len(inputs)
        nets, values = self._forward(matrices, inputs)
        jacobian = np.empty((self.size, rows))
        for layer, delta in self._backward(matrices, nets, values, np.ones((rows, 1))):
            block = jacobian[self.stretches[layer]].reshape(*self.shapes[layer], rows)
            block[-1] = delta.T
            np.multiply(values[layer].T.copy()[:, None], block[-1], out=block[:-1])
        return jacobian.T

    def error_and_gradient(
        self, weights: Array, inputs: Array, target: Array
    ) -> tuple[float, Array]:
        """The mean squared error, and its derivative by each weight."""
        matrices, gradient = self.matrices(weights), np.empty(self.size)
        nets, values = self._forward(matrices, inputs)
        misses = values[-1] - target[:, None]
        blocks = self.matrices(gradient)
        for layer, delta in self._backward(matrices, nets, values, misses * (2 / len(target))):
            blocks[layer][:-1] = values[layer].T @ delta
            blocks[layer][-1] = delta.sum(axis=0)
        return float(np.vdot(misses, misses)) / len(target), gradient

    def _forward(self, matrices: list[Array], inputs: Array) -> tuple[list[Array], list[Array]]:
        """Each layer's weighted sums, and the inputs followed by each layer's values."""
        nets, values = [], [inputs]
        for matrix, name in zip(matrices, self.names, strict=True):
            nets.append(values[-1] @ matrix[:-1] + matrix[-1])
            values.append(ACTIVATIONS[name].value(nets[-1]))
        return nets, values

    def _backward(
        self, matrices: list[Array], nets: list[Array], values: list[Array], delta: Array
    ) -> Iterator[tuple[int, Array]]:
        """Carry a derivative by the output back to each layer's weighted sums."""
        for layer in reversed(range(len(matrices))):
            delta = delta * ACTIVATIONS[self.names[layer]].slope(nets[layer], values[layer + 1])
            yield layer, delta
            if layer:
                delta = delta @ matrices[layer][:-1].T
