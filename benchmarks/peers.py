"""statsforecast's automatic models, with their defaults, on the benchmark's cases.

Run by accuracy.py in an environment of its own, since statsforecast needs an older pandas.
Usage: peers.py HISTORIES.parquet FORECASTS.parquet HORIZON
"""

import sys

import pandas as pd
from statsforecast.models import AutoARIMA, AutoETS, AutoTheta

QUANTILES = {
    "lo-95": 0.025,
    "lo-80": 0.1,
    "lo-50": 0.25,
    "mean": 0.5,
    "hi-50": 0.75,
    "hi-80": 0.9,
    "hi-95": 0.975,
}


def main(histories: str, output: str, horizon: str) -> None:
    rows = []
    for (country, origin), history in pd.read_parquet(histories).groupby(["country", "origin"]):
        values = history.sort_values("year")["value"].to_numpy()
        for model in (AutoETS(), AutoARIMA(), AutoTheta()):
            forecast = model.forecast(values, int(horizon), level=[50, 80, 95])
            rows += [
                (model.alias, country, origin, year, quantile, value)
                for key, quantile in QUANTILES.items()
                for year, value in enumerate(forecast[key], origin + 1)
            ]
    columns = ["model", "country", "origin", "year", "quantile", "value"]
    pd.DataFrame(rows, columns=columns).to_parquet(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
