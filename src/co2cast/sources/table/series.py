"""From a sheet's rows to yearly series in fixed units."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import pandas as pd

from co2cast.errors import InputError
from co2cast.plan.places import Places, fold, is_no_country
from co2cast.plan.variables import Variable
from co2cast.sources.reading import COLUMNS, Reading, unknown_place
from co2cast.sources.table.cells import Sheet, text_of
from co2cast.sources.table.duplicates import one_per_year
from co2cast.sources.table.labels import Labels, split_unit
from co2cast.sources.table.layout import Layout, find_layout
from co2cast.sources.table.marks import without_marks
from co2cast.sources.table.numbers import read_numbers
from co2cast.sources.table.options import Options
from co2cast.sources.table.years import YEAR, year_of

LIKE_A_NUMBER = re.compile(r"[-+−.,]?\d")


@dataclass(frozen=True)
class Series:
    values: pd.DataFrame  # COLUMNS, with each value's `row` and its `unit` in the file
    layout: Layout
    decimal: str
    strangers: dict[str, int]  # names that are no place of ours, and the first row of each
    notes: list[str]

    def published(self, where: str) -> Reading:
        """As a publisher's file is taken: an unknown name is a note, and a known sum not even."""
        unknown = [name for name in self.strangers if name and not is_no_country(name)]
        return Reading(self.values[COLUMNS], [unknown_place(where, name) for name in unknown])


def read_series(
    sheets: Sequence[Sheet], options: Options, places: Places, variables: Mapping[str, Variable]
) -> Series:
    layout, labels = find_layout(sheets, options), Labels(options, variables)
    sheet, headings = layout.sheet, layout.headings
    columns, notes = _value_columns(layout, labels)
    notes += _unread_years(layout)
    heading_years = {column: year_of(headings[column]) for column in columns}
    heading_units = {column: split_unit(headings[column])[1] for column in columns}
    find = cache(lambda name: places.find(without_marks(name)))
    variable_of = cache(labels.variable)
    units: dict[tuple[str, str], tuple[str, float]] = {}
    strangers: dict[str, int] = {}
    cells, records = {}, []
    for index, row in _data_rows(layout, list(columns), options):
        names = [name for column in layout.countries if (name := text_of(row[column]))]
        names = names or [options.country]
        found = set(filter(None, map(find, names)))
        if len(found) > 1:
            raise InputError(
                f"{sheet.at(index)} names different places: {', '.join(names)}. "
                "Say which column counts with `country_column:`."
            )
        if not found:
            strangers.setdefault(without_marks(names[0]), index)
            continue
        country = found.pop()
        label = "" if layout.variable is None else text_of(row[layout.variable])
        for column, fixed in columns.items():
            if not (variable := fixed or variable_of(label)):
                if options.series:
                    continue
                raise InputError(
                    f'{sheet.at(index)}: "{label}" is no variable that we know. '
                    f"{labels.hint(label)}"
                )
            written = "" if layout.unit is None else text_of(row[layout.unit])
            written = written or split_unit(label)[1]
            if layout.year is None:
                year = heading_years[column]
            else:
                year, written = year_of(text_of(row[layout.year])), written or heading_units[column]
            if (variable.name, written) not in units:
                units[variable.name, written] = labels.unit(variable, written, sheet.at(index))
            cells[index, column] = row[column]
            records.append((country, year, variable.name, *units[variable.name, written], index))
    numbers, decimal = read_numbers(cells, sheet, options)
    values = pd.DataFrame(records, columns=["country", "year", "variable", "unit", "factor", "row"])
    values["value"] = pd.Series(map(numbers.get, cells), dtype=float) * values.pop("factor")
    values, part_years = one_per_year(values.dropna(subset="value"), options.duplicates, sheet)
    return Series(values.reset_index(drop=True), layout, decimal, strangers, notes + part_years)


def _value_columns(layout: Layout, labels: Labels) -> tuple[dict[int, Variable | None], list[str]]:
    """The columns to read, each with its variable unless the rows name it, and notes."""
    options, header = labels.options, layout.sheet.at(layout.top)
    only = labels.variables[options.variable] if options.variable else None
    if layout.variable is not None:
        return dict.fromkeys(layout.values, only), []
    if only and (layout.year is None or len(layout.values) == 1):
        return dict.fromkeys(layout.values, only), []
    named = {column: labels.variable(layout.headings[column]) for column in layout.values}
    known = {c: variable for c, variable in named.items() if variable and only in (None, variable)}
    unknown = [layout.headings[column] for column, variable in named.items() if not variable]
    if not known:
        wanted = ", ".join(f'"{name}"' for name in options.series or [options.variable] if name)
        raise InputError(
            f"{header}: no column is headed {wanted or 'by a variable that we know'}. "
            f"The headings are: {', '.join(filter(None, layout.headings[:12]))}. "
            "Set `variable:` if the file holds one variable, `series: {HEADING: VARIABLE}` if its "
            "columns are variables, or `variable_column:` if a column names them."
        )
    left_out = [] if options.series or only else unknown
    notes = [f'{header}: column "{name}" is no variable, and was left out.' for name in left_out]
    return dict(known), notes


def _unread_years(layout: Layout) -> list[str]:
    """A heading such as "2019/20" among the years must not vanish unremarked."""
    headings = layout.headings if layout.year is None else []
    return [
        f'{layout.sheet.at(layout.top)}: column "{heading}" is not one year, and was left out.'
        for heading in headings
        if re.search(YEAR, heading) and not year_of(heading)
    ]


def _data_rows(
    layout: Layout, columns: list[int], options: Options
) -> Iterator[tuple[int, list[Any]]]:
    """The rows below the header, without blank ones, footnotes and repeats of the header."""
    sheet, width = layout.sheet, len(layout.headings)
    header = sheet.rows[layout.top]
    named_width = max(column for column, heading in enumerate(layout.headings) if heading) + 1
    skip = {text_of(label).casefold() for label in options.skip}
    for index, row in enumerate(sheet.rows[layout.top + 1 :], layout.top + 1):
        if row == header or (skip and any(text_of(cell).casefold() in skip for cell in row)):
            continue
        row = row + [""] * (width - len(row))
        year = "" if layout.year is None else text_of(row[layout.year])
        values = [text_of(row[column]) for column in columns]
        if year_of(year):
            if not any(values):
                continue
        elif not any(map(LIKE_A_NUMBER.match, values)):
            continue
        elif layout.year is not None and any(fold(str(cell)) == "total" for cell in row):
            continue  # the sum over the years
        elif layout.year is not None:
            raise InputError(
                f'{sheet.at(index, layout.year)}: "{year[:60]}" is not a year. Write it as 2019 or '
                "2019-12-31, or add a label of the row to `skip:` if it holds no data."
            )
        if sheet.delimiter and any(map(text_of, row[named_width:])):
            raise InputError(
                f"{sheet.at(index)} has more cells than the header has headings. Put quotes round "
                f'any number or name that holds "{sheet.delimiter}", and head every column.'
            )
        yield index, row
