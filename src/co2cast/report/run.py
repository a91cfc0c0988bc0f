"""What the pages know about the run that they describe."""

from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from co2cast.plan.places import Places
from co2cast.plan.variables import Variable
from co2cast.tables.io import read_table


@dataclass
class Run:
    results: Path
    places: Places
    variables: dict[str, Variable]
    countries: list[str]
    targets: list[str]
    headline: str
    projection_year: int
    model_labels: dict[str, str]
    studies: dict[str, str] = field(default_factory=dict)  # name to title
    _tables: dict[str, pd.DataFrame] = field(default_factory=dict)

    def table(self, path: str) -> pd.DataFrame:
        """A finished table, by its path under results/. Pages share it, so leave it unchanged."""
        if path not in self._tables:
            self._tables[path] = read_table(self.results / path)
        return self._tables[path]

    def credit(self, *variables: str) -> str:
        """Who published these variables."""
        sources = self.table("data/sources.csv").dropna(subset="variables")
        used = [bool(set(names.split()) & set(variables)) for names in sources["variables"]]
        return "; ".join(sources.loc[used, "credit"].unique())
