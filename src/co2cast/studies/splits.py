"""Ways to divide rows. Each gives every row the name of its part, or "" if it has none."""

import numpy as np

TRAIN, VALIDATION, TEST = "train", "validation", "test"


def linear_sampling(rows: int, training_percent: int = 70) -> np.ndarray:
    """Train on evenly spaced rows, the first and the last among them."""
    count = rows * training_percent // 100
    chosen = [*(np.arange(count - 1) * rows // count), rows - 1]
    return np.where(np.isin(np.arange(rows), chosen), TRAIN, TEST)


def random_split(rows: int, seed: int) -> np.ndarray:
    """70% to train on, and 15% each to validate and to test."""
    held = (15 * rows + 50) // 100
    parts = np.repeat([TRAIN, VALIDATION, TEST], [rows - 2 * held, held, held])
    return np.random.default_rng(seed).permutation(parts)


def fixed_years(years: np.ndarray, origin: int, test: range) -> np.ndarray:
    """Train on the years up to the origin."""
    return np.select([years <= origin, np.isin(years, test)], [TRAIN, TEST], "")
