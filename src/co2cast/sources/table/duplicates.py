"""Several values for one year: months, sectors or a mistake. Only the user knows which."""

import pandas as pd

from co2cast.errors import InputError
from co2cast.sources.table.cells import Sheet

KEY = ["country", "variable", "year"]


def one_per_year(values: pd.DataFrame, how: str, sheet: Sheet) -> tuple[pd.DataFrame, list[str]]:
    """The values with one row for each year of a series, and notes on what was left out."""
    if how in ("first", "last"):
        return values.drop_duplicates(KEY, keep=how), []
    if how:
        return _combine(values, how, sheet)
    values = values.drop_duplicates([*KEY, "value"])
    if values.duplicated(KEY).any():
        second = values[values.duplicated(KEY)].iloc[0]
        first = values[(values[KEY] == second[KEY]).all(axis=1)].iloc[0]
        raise InputError(
            f"{sheet.at(second['row'])}: {second['variable']} of {second['country']} in "
            f"{second['year']} is {second['value']:g} here and {first['value']:g} in row "
            f"{first['row'] + 1}. Remove one, or set `duplicates:` to first, last, sum or mean."
        )
    return values, []


def _combine(values: pd.DataFrame, how: str, sheet: Sheet) -> tuple[pd.DataFrame, list[str]]:
    """A year with fewer values than its series usually has is a part year, and so a gap."""
    years = values.groupby(KEY, as_index=False).agg(
        value=("value", how), row=("row", "first"), unit=("unit", "first"), parts=("row", "size")
    )
    usual = years.groupby(KEY[:2])["parts"].transform(lambda parts: parts.mode().max())
    short = years.assign(usual=usual)[years["parts"] < usual]
    notes = [
        f"{sheet.where}: {year.variable} of {year.country} has {year.parts} values for "
        f"{year.year} instead of {year.usual}, so that year was left out."
        for year in short.itertuples()
    ]
    return years.drop(index=short.index, columns="parts"), notes
