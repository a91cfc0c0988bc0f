"""The user's own series beside the public ones."""

import pandas as pd
from matplotlib.figure import Figure

from co2cast.report.run import Run
from co2cast.report.site import Chart, Site
from co2cast.report.style import BLUE, GREY, ORANGE, chart, legend_above, whole_years

MOST_CHARTS = 40


def write_pages(site: Site, run: Run) -> None:
    table = run.table("data/own_data.csv")
    if table.empty:
        return
    series = [rows for _, rows in table.groupby(["country", "variable"])]
    asked = [rows for rows in series if rows["country"].iloc[0] in run.countries]
    notes, files = run.table("data/notes.csv")["note"], tuple(table["file"].astype(str).unique())
    overview = pd.DataFrame([_overview(rows, run) for rows in series])
    site.page(
        "own_data.html",
        "own_data.html",
        notes=[note for note in notes if note.startswith(files)],
        overview=site.table(overview, "own_data", "Your series, and how each is used."),
        sections=[_section(rows, site, run) for rows in asked[:MOST_CHARTS]],
        uncharted=len(series) - len(asked[:MOST_CHARTS]),
        most=MOST_CHARTS,
    )


def _overview(rows: pd.DataFrame, run: Run) -> dict[str, str]:
    first, years = rows.iloc[0], rows.loc[rows["own"].notna(), "year"]
    use = "Extends" if first["mode"] == "extend" else "Replaces"
    return {
        "Place": run.places.name(first["country"]),
        "Series": run.variables[first["variable"]].label,
        "File": str(first["file"]),
        "Years": f"{years.min()}–{years.max()}",
        "Use": f"{use} the public series" if rows["public"].notna().any() else "Stands alone",
    }


def _section(rows: pd.DataFrame, site: Site, run: Run) -> tuple[str, str, Chart]:
    """A title, the reason if the series gets no forecast, and the chart."""
    country, variable = rows["country"].iloc[0], run.variables[rows["variable"].iloc[0]]
    title, reason = f"{run.places.name(country)}: {variable.label}", ""
    if variable.name in run.targets:
        unprojected = run.table(f"{variable.name}/unprojected.csv")
        reason = "".join(unprojected.loc[unprojected["country"] == country, "reason"])
    sources = run.table("data/sources.csv").dropna(subset="variables")
    public = sources[
        (sources["source"] != "own_data")
        & sources["variables"].map(lambda names: variable.name in names.split())
    ]
    credits = [str(rows["file"].iloc[0]), *(public["credit"] if rows["public"].count() else [])]
    figure = _figure(rows, f"{variable.label} ({variable.unit})")
    name, caption = f"own_data/{country}_{variable.name}", f"{title}. Data, not a forecast."
    return title, reason, site.figure(figure, name, caption, "; ".join(credits))


def _figure(rows: pd.DataFrame, label: str) -> Figure:
    # A row for every year, so that a gap breaks the line.
    years = rows.set_index("year").reindex(range(rows["year"].min(), rows["year"].max() + 1))
    figure, axes = chart("Year", label, height=3.2)
    extends = rows["mode"].iloc[0] == "extend"
    if years["public"].count():
        use = "in use" if extends else "not used"
        axes.plot(years["public"], color=GREY, label=f"Public ({use})")
    axes.plot(years["own"], ".-", color=BLUE, label="Yours, as given" if extends else "Yours")
    if extends:
        added = years["used"].where(years["public"].isna())
        axes.plot(added, "o", color=ORANGE, label="Yours, rescaled (in use)")
    axes.axhline(0, color=GREY, linewidth=0.8)
    whole_years(axes)
    legend_above(figure)
    return figure
