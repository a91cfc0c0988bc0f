"""Our World in Data's energy columns, turned into six sources that sum to the total."""

from pathlib import Path

from co2cast.errors import InputError
from co2cast.plan.places import load_places
from co2cast.plan.variables import FUELS, load_variables
from co2cast.sources.balance import ROUNDING, balance
from co2cast.sources.reading import COLUMNS, Reading
from co2cast.sources.table.cells import read_sheets
from co2cast.sources.table.options import Options
from co2cast.sources.table.series import read_series

# Some releases have a total a few percent above their own sources, most of all where hydro and
# nuclear are large.
TOLERANCE = 0.05
HYDRO = {
    "hydro_consumption": "hydro",
    "hydro_energy_twh": "hydro",
    "hydro_electricity": "generated",
    "hydro_electricity_twh": "generated",
}


def balance_owid(reading: Reading, path: Path) -> Reading:
    wide = reading.values.pivot(index=["country", "year"], columns="variable", values="value")
    if lacking := sorted({*FUELS, "primary_energy"} - set(wide)):
        raise InputError(
            f"{path}: no column holds {', '.join(lacking)}. "
            "Give Our World in Data's full energy dataset."
        )
    wide = balance(wide[wide["primary_energy"] > 0], path, TOLERANCE)
    total = wide[list(FUELS)].sum(axis=1, skipna=False)
    miss = (total / wide["primary_energy"] - 1).abs()
    notes = list(reading.notes)
    if (off := miss.between(ROUNDING, TOLERANCE)).any():
        wide.loc[miss <= TOLERANCE, "primary_energy"] = total
        notes.append(
            f"{path.name}: the published total differs from its six sources by up to "
            f"{miss[off].max():.1%}, so their sum is used as primary energy."
        )
    long = wide.reset_index().melt(["country", "year"]).dropna()
    return Reading(long[COLUMNS].reset_index(drop=True), notes)


def owid_accounting(path: Path) -> str:
    """No heading says it, but substitution counts hydro at about 2.5 times its electricity."""
    options = Options(series=HYDRO, unit="TWh")
    variables = load_variables({"variables": {"generated": {"unit": "EJ"}}})
    values = read_series(read_sheets(path, options), options, load_places(), variables).values
    wide = values.pivot(index=["country", "year"], columns="variable", values="value")
    if "generated" not in wide:
        raise InputError(
            f"{path}: no column holds hydro electricity, which tells how energy is counted. "
            "Give Our World in Data's full energy dataset."
        )
    return "substitution" if (wide["hydro"] / wide["generated"]).median() > 1.5 else "supply"
