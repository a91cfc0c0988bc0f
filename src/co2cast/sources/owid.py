"""Our World in Data's energy columns, turned into six sources that sum to the total."""

from pathlib import Path

from co2cast.errors import InputError
from co2cast.plan.variables import FUELS
from co2cast.sources.balance import balance
from co2cast.sources.reading import COLUMNS, Reading


def balance_owid(reading: Reading, path: Path) -> Reading:
    wide = reading.values.pivot(index=["country", "year"], columns="variable", values="value")
    if lacking := sorted({*FUELS, "primary_energy"} - set(wide)):
        raise InputError(
            f"{path}: no column holds {', '.join(lacking)}. "
            "Give Our World in Data's full energy dataset."
        )
    wide = balance(wide[wide["primary_energy"] > 0], path)
    long = wide.reset_index().melt(["country", "year"]).dropna()
    return Reading(long[COLUMNS].reset_index(drop=True), reading.notes)
