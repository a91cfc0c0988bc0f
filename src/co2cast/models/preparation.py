"""Steps that come before a regressor in a pipeline."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, OneToOneFeatureMixin, TransformerMixin
from sklearn.feature_selection import SelectorMixin
from sklearn.utils import Tags
from sklearn.utils.validation import check_array, check_is_fitted, validate_data


class PearsonFilter(SelectorMixin, BaseEstimator):
    """Keeps the inputs whose correlation with the target, of either sign, reaches `threshold`.

    The strongest input always stays, so that the next step has something to learn from.
    """

    def __init__(self, threshold: float = 0.5) -> None:
        self.threshold = threshold

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        inputs, target = validate_data(self, X, y, dtype=float, y_numeric=True)
        varies = (np.ptp(inputs, axis=0) > 0) & (np.ptp(target) > 0)
        inputs, target = inputs - inputs.mean(axis=0), target - target.mean()
        lengths = np.linalg.norm(inputs, axis=0) * np.linalg.norm(target)
        self.correlations_ = target @ inputs / np.where(varies, lengths, np.inf)
        return self

    def _get_support_mask(self) -> np.ndarray:
        check_is_fitted(self)
        strength = np.abs(self.correlations_)
        return strength >= min(self.threshold, strength.max())

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.target_tags.required = True
        return tags


class DecimalScaler(OneToOneFeatureMixin, TransformerMixin, BaseEstimator):
    """Divides each column by the smallest power of ten that brings it within (-1, 1)."""

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        largest = np.abs(validate_data(self, X, dtype=float)).max(axis=0)
        digits = np.floor(np.log10(np.where(largest > 0, largest, 0.1))) + 1
        self.scale_ = 10.0**digits
        return self

    def transform(self, X: ArrayLike) -> np.ndarray:
        check_is_fitted(self)
        return validate_data(self, X, dtype=float, reset=False) / self.scale_

    def inverse_transform(self, X: ArrayLike) -> np.ndarray:
        check_is_fitted(self)
        return check_array(X, dtype=float) * self.scale_
