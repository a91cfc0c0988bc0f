"""Simple rivals. Each gives a value per row, from the target in the `known` rows alone."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def no_change(rows: pd.DataFrame, known: np.ndarray, target: str) -> np.ndarray:
    """Each country's last known value."""
    return rows["country"].map(rows[known].groupby("country")[target].last()).to_numpy()


def drift(rows: pd.DataFrame, known: np.ndarray, target: str) -> np.ndarray:
    """The straight line through each country's first and last known values."""
    history = rows[known].groupby("country")[["year", target]]
    first, last = (end.loc[rows["country"]] for end in (history.first(), history.last()))
    slope = (last[target] - first[target]) / (last["year"] - first["year"])
    return (last[target] + slope * (rows["year"].to_numpy() - last["year"])).to_numpy()


def neighbours(rows: pd.DataFrame, known: np.ndarray, target: str) -> np.ndarray:
    """One country's straight line between the known years before and after."""
    return np.interp(rows["year"], rows["year"][known], rows[target][known])


def linear(rows: pd.DataFrame, known: np.ndarray, target: str, inputs: list[str]) -> np.ndarray:
    """Least squares on all inputs."""
    model = make_pipeline(StandardScaler(), LinearRegression())
    return model.fit(rows[inputs][known], rows[target][known]).predict(rows[inputs])
