"""A Pearson filter, then linear regression with backward elimination."""

from sklearn.pipeline import Pipeline, make_pipeline

from co2cast.models.elimination import BackwardElimination
from co2cast.models.preparation import PearsonFilter

SECONDS_PER_FIT = 0.003


def build(seed: int, *, significance: float = 0.05, min_correlation: float = 0.0) -> Pipeline:
    return make_pipeline(PearsonFilter(min_correlation), BackwardElimination(significance))
