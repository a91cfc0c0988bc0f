from pathlib import Path

from co2cast.outlook.changes import Results, compare_runs
from co2cast.plan.places import load_places
from co2cast.tables.io import write_table
from co2cast.tables.logs import logged

with logged(snakemake.log[0]):
    params = snakemake.params
    old, new = Results(Path(params.previous)), Results(Path("results"))
    groups = load_places(params.registry).groups
    tables = compare_runs(old, new, params.targets, params.countries, groups)
    for path in snakemake.output:
        write_table(tables[Path(path).stem], path)
