from co2cast.plan.record import run_record
from co2cast.tables.atomic import write_text
from co2cast.tables.logs import logged

with logged(snakemake.log[0]):
    record = run_record(snakemake.config, snakemake.params.software, snakemake.input.sources)
    write_text(record, snakemake.output[0])
