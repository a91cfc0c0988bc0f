from co2cast.sources.checks import coverage, find_oddities
from co2cast.tables.io import read_table, write_table
from co2cast.tables.logs import logged

with logged(snakemake.log[0]):
    observations, countries = read_table(snakemake.input.observations), snakemake.params.countries
    write_table(coverage(observations, countries), snakemake.output.coverage)
    write_table(find_oddities(observations, countries), snakemake.output.oddities)
