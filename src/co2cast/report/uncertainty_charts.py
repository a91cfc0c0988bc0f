"""The charts of the uncertainty page."""

import math
from collections.abc import Mapping

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from co2cast.report.style import BLUE, GREEN, INK, ORANGE, chart, legend_above, whole_years

FAN_YEARS = 6


def coverage(shares: pd.DataFrame) -> Figure:
    """`shares`, in %, has a row for each horizon and a column for each band."""
    figure, axes = chart("Years after the origin", "Outcomes inside the range (%)", height=3.4)
    for band, colour, marker in zip(shares.columns, (ORANGE, BLUE, GREEN), "so^", strict=True):
        axes.plot(shares[band], color=colour, marker=marker, label=f"{band}% range")
        axes.axhline(band, color=colour, linestyle=":", linewidth=1.2)
    axes.plot([], color=INK, linestyle=":", linewidth=1.2, label="As promised")
    axes.set_ylim(min(40, shares.min(axis=None) - 5), 102)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, nbins=15))
    legend_above(figure, columns=4)
    return figure


def past_fans(examples: Mapping[str, tuple[pd.Series, pd.DataFrame]], unit: str) -> Figure:
    """A panel for each name: its actual values, and fans from origins that lie a fan apart."""
    columns = min(2, len(examples))
    rows = math.ceil(len(examples) / columns)
    figure = Figure(figsize=(7.2, 0.9 + 2.3 * rows), layout="constrained")
    for index, (name, (actual, quantiles)) in enumerate(examples.items(), 1):
        axes = figure.add_subplot(rows, columns, index, title=name, xlabel="Year", ylabel=unit)
        axes.plot(actual, color=INK, linewidth=1.8, label="Actual", zorder=3)
        origins = sorted(set(quantiles["origin"]))[::FAN_YEARS]
        for origin in origins:
            fan = quantiles[quantiles["origin"] == origin]
            edges = fan.pivot(index="year", columns="quantile", values="value").iloc[:FAN_YEARS]
            if origin in actual.index:
                edges = edges.reindex([origin, *edges.index], fill_value=actual[origin])
            hidden = "" if origin == origins[0] else "_"  # one entry each in the legend
            axes.plot(edges[0.5], "--", color=BLUE, linewidth=1.3, label=f"{hidden}Forecast")
            for low, high, shade in ((0.1, 0.9, 0.28), (0.025, 0.975, 0.12)):
                label = f"{hidden}{high - low:.0%} range"
                area = (edges.index, edges[low], edges[high])
                axes.fill_between(*area, color=BLUE, alpha=shade, linewidth=0, label=label)
        axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,g}"))
        whole_years(axes)
    legend_above(figure, columns=4)
    return figure
