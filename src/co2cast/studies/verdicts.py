"""Sentences that all the studies' verdicts share."""

from collections.abc import Iterable, Mapping

import pandas as pd

from co2cast.studies.comparison import BETTER, REPRODUCED, WORSE

METRIC_NAMES = {
    "r2": "R²",
    "mse": "MSE",
    "rmse": "RMSE",
    "rmse_scaled": "scaled RMSE",
    "mape": "MAPE",
    "aard": "AARD",
}


def verdict_table(points: Mapping[str, str]) -> pd.DataFrame:
    return pd.DataFrame({"topic": list(points), "text": list(points.values())})


def listed(words: Iterable[str], joint: str = "and") -> str:
    *others, last = words
    return f"{', '.join(others)} {joint} {last}" if others else last


def reproduction(comparison: pd.DataFrame, labels: Mapping[str, str]) -> dict[str, str]:
    """Which published scores came out, and which did not. Nothing where there are none."""

    def named(status: str) -> str:
        found = comparison[comparison["status"] == status].groupby("model")["metric"]
        return "; ".join(
            f"{listed(METRIC_NAMES[metric] for metric in metrics)} of the {labels[model]}"
            for model, metrics in found
        )

    total, hits = comparison["published"].count(), (comparison["status"] == REPRODUCED).sum()
    if not total:
        return {}
    misses = [
        f"We do {word} than published on {named(status)}."
        for status, word in ((WORSE, "worse"), (BETTER, "better"))
        if named(status)
    ]
    which = f": {named(REPRODUCED)}" if 0 < hits < total else ""
    points = {"What reproduces": f"{hits or 'None'} of the {total} published scores{which}."}
    return points | ({"What does not": " ".join(misses)} if misses else {})


def contest(errors: pd.Series, model: str, rivals: list[str], labels: Mapping[str, str]) -> str:
    """How a model's percentage error stands against its rivals'."""
    ahead = [rival for rival in rivals if errors[model] < errors[rival]]
    behind = [rival for rival in rivals if rival not in ahead]
    clauses = [
        verb + listed((f"{labels[rival]} ({errors[rival]:.1f}%)" for rival in group), joint)
        for verb, group, joint in (("beats ", ahead, "and"), ("does not beat ", behind, "or"))
        if group
    ]
    return ", but ".join(clauses)
