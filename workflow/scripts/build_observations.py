from co2cast.plan.catalogue import SourceFile
from co2cast.sources.observations import build_observations
from co2cast.tables.io import write_table
from co2cast.tables.logs import logged

with logged(snakemake.log[0]):
    params = snakemake.params
    files = {name: SourceFile(**file) for name, file in params.files.items()}
    for name, table in build_observations(files, params.own_files, params.registry).items():
        write_table(table, snakemake.output[name])
