"""Linear regression that drops inputs until all that remain are significant."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import qr
from scipy.special import stdtr
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.utils.validation import check_is_fitted, validate_data

from co2cast.errors import InputError

COLLINEAR = 1e-7  # the share of a column's length that the others must leave unexplained


class BackwardElimination(RegressorMixin, BaseEstimator):
    """Least squares, refitted without the input of highest p-value while that is above the level.

    `support_` marks the inputs that remain and `pvalues_` gives theirs. The others' `coef_` is 0.
    """

    def __init__(self, significance: float = 0.05) -> None:
        self.significance = significance

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        if not 0 < self.significance <= 1:
            raise InputError(
                f"`significance` is {self.significance}. Give a p-value above 0, such as 0.05."
            )
        inputs, target = validate_data(self, X, y, dtype=float, y_numeric=True)
        centred = inputs - inputs.mean(axis=0)
        # Unit columns keep GDP in dollars and a share in per cent solvable side by side.
        lengths = np.where(np.ptp(inputs, axis=0) > 0, np.linalg.norm(centred, axis=0), np.inf)
        columns = centred / lengths
        kept = _testable(columns)
        self.coef_, self.pvalues_ = np.zeros(inputs.shape[1]), np.full(inputs.shape[1], np.nan)
        while kept:
            slopes, pvalues = _t_tests(columns[:, kept], target - target.mean())
            if pvalues.max() <= self.significance:
                self.coef_[kept], self.pvalues_[kept] = slopes / lengths[kept], pvalues
                break
            del kept[pvalues.argmax()]
        self.support_ = ~np.isnan(self.pvalues_)
        self.intercept_ = target.mean() - inputs.mean(axis=0) @ self.coef_
        return self

    def predict(self, X: ArrayLike) -> np.ndarray:
        check_is_fitted(self)
        return validate_data(self, X, dtype=float, reset=False) @ self.coef_ + self.intercept_


def _testable(columns: np.ndarray) -> list[int]:
    """Independent columns, few enough to leave a degree of freedom. Others have no p-value."""
    triangle, order = qr(columns, mode="r", pivoting=True)
    rank = int((np.abs(np.diag(triangle)) > COLLINEAR).sum())
    return sorted(order[: min(rank, max(len(columns) - 2, 0))].tolist())


def _t_tests(columns: np.ndarray, target: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Slopes and their two-sided p-values, for centred data."""
    inverse = np.linalg.pinv(columns)
    slopes = inverse @ target
    freedom = len(target) - columns.shape[1] - 1
    variance = np.sum((target - columns @ slopes) ** 2) / freedom
    with np.errstate(divide="ignore", invalid="ignore"):  # a perfect fit has no variance
        t = slopes / np.sqrt(variance * (inverse**2).sum(axis=1))
    return slopes, np.nan_to_num(2 * stdtr(freedom, -np.abs(t)), nan=1.0)
