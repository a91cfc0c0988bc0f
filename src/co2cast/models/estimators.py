"""The studies' methods as scikit-learn estimators, for use in your own code."""

from co2cast.models.elimination import BackwardElimination
from co2cast.models.network.estimator import FeedForwardNetwork
from co2cast.models.preparation import DecimalScaler, PearsonFilter

__all__ = ["BackwardElimination", "DecimalScaler", "FeedForwardNetwork", "PearsonFilter"]
