from co2cast.features.build import write_features
from co2cast.tables.io import read_table
from co2cast.tables.logs import logged

with logged(snakemake.log[0]):
    observations, params = read_table(snakemake.input.observations), snakemake.params
    write_features(observations, params.sets, snakemake.output, params.pools, params.pooled)
