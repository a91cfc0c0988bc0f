"""Full-batch trainers. Each yields weights and their mean squared error, the start's first."""

from collections.abc import Iterator

import numpy as np
from scipy.linalg.blas import dsyrk
from scipy.linalg.lapack import dposv

from co2cast.models.network.layers import Array, Layers

Epochs = Iterator[tuple[Array, float]]

# MATLAB's defaults for trainlm.
FIRST_DAMPING, DAMPING_FACTOR, MIN_DAMPING, MAX_DAMPING = 1e-3, 10.0, 1e-20, 1e10
MIN_GRADIENT = 1e-7
# Riedmiller and Braun's, which are also KNIME's.
FIRST_STEP, GROWTH, SHRINKAGE, MIN_STEP, MAX_STEP = 0.1, 1.2, 0.5, 1e-6, 50.0


def levenberg_marquardt(layers: Layers, weights: Array, inputs: Array, target: Array) -> Epochs:
    """Damped Gauss-Newton steps. Ends at a minimum, or when no damping lowers the error."""
    rows, damping, identity = len(target), FIRST_DAMPING, np.eye(layers.size, order="F")
    misses = target - layers.predict(weights, inputs)
    while True:
        error = misses @ misses
        yield weights, error / rows
        jacobian = layers.jacobian(weights, inputs)
        descent = misses @ jacobian
        if 2 * np.linalg.norm(descent) / rows < MIN_GRADIENT:
            return
        # BLAS and LAPACK directly: at this size, SciPy's checks cost as much as the algebra.
        curvature = dsyrk(1.0, jacobian, trans=1, lower=1)
        while True:
            damped = curvature + damping * identity
            _, step, singular = dposv(damped, descent, lower=1, overwrite_a=1)
            if not singular:
                misses = target - layers.predict(weights + step, inputs)
                if misses @ misses < error:
                    break
            damping *= DAMPING_FACTOR
            if damping > MAX_DAMPING:
                return
        weights, damping = weights + step, max(damping / DAMPING_FACTOR, MIN_DAMPING)


def rprop(layers: Layers, weights: Array, inputs: Array, target: Array) -> Epochs:
    """Each weight has its own step, which grows while its gradient keeps its sign."""
    steps, previous = np.full(layers.size, FIRST_STEP), np.zeros(layers.size)
    factors = np.array([SHRINKAGE, 1.0, GROWTH])
    while True:
        error, gradient = layers.error_and_gradient(weights, inputs, target)
        yield weights, error
        direction = np.sign(gradient)
        agreement = (direction * previous).astype(int)
        steps = (steps * factors[agreement + 1]).clip(MIN_STEP, MAX_STEP)
        direction[agreement < 0] = 0  # a weight rests for one epoch after overshooting
        weights, previous = weights - direction * steps, direction


def backpropagation(
    layers: Layers, weights: Array, inputs: Array, target: Array, rate: float
) -> Epochs:
    """Plain gradient descent."""
    while True:
        error, gradient = layers.error_and_gradient(weights, inputs, target)
        yield weights, error
        weights = weights - rate * gradient
