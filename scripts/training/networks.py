"""The chooser's network in floating point, with its gradients."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fireworks.bots.chooser import ONE, Choice, Network

Array: TypeAlias = NDArray[np.float64]


class Layers:
    """As in `Network`: a row has an input's weight in each hidden unit, and last its direct weight."""

    def __init__(self, rows: Array, output: Array) -> None:
        self.rows = rows
        self.output = output

    def scores(self, inputs: Array) -> Array:
        sums = inputs @ self.rows
        return np.asarray(np.maximum(sums[:, :-1], 0) @ self.output + sums[:, -1])

    def gradients(self, inputs: Array, wishes: Array) -> list[Array]:
        """For `rows` and `output`. `wishes` say how much each score should rise."""
        units = np.maximum(inputs @ self.rows[:, :-1], 0)
        slopes = np.column_stack([(units > 0) * self.output, np.ones(len(inputs))])
        return [inputs.T @ (slopes * wishes[:, None]), units.T @ wishes]


class Policy(Layers):
    def __init__(self, network: Network) -> None:
        super().__init__(np.array(list(network.rows.values())) / ONE, np.array(network.output) / ONE)
        self._places = {name: place for place, name in enumerate(network.rows)}

    def inputs(self, choice: Choice) -> Array:
        """A row for each move."""
        inputs = np.zeros((len(choice.moves), len(self._places)))
        inputs[:, [self._places[name] for name in choice.position]] = list(choice.position.values())
        for row, features in zip(inputs, choice.moves.values(), strict=True):
            row[[self._places[name] for name in features]] = list(features.values())
        return inputs

    def rounded(self) -> Network:
        rows = np.rint(self.rows * ONE).astype(int).tolist()
        return Network(
            dict(zip(self._places, rows, strict=True)), np.rint(self.output * ONE).astype(int).tolist()
        )


class Adam:
    """Kingma and Ba's method of following noisy gradients."""

    def __init__(self, layers: Layers) -> None:
        self._weights = [layers.rows, layers.output]
        self._means = [np.zeros_like(each) for each in self._weights]
        self._squares = [np.zeros_like(each) for each in self._weights]
        self._steps = 0

    def step(self, gradients: list[Array], size: float) -> None:
        self._steps += 1
        size *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for weights, mean, square, gradient in zip(
            self._weights, self._means, self._squares, gradients, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            weights += size * mean / (np.sqrt(square) + 1e-6)
