from pathlib import Path

from co2cast.report.studies.page import write_study_page
from co2cast.studies.records import read_tables
from co2cast.tables.logs import logged

with logged(snakemake.log[0]):
    root = Path(snakemake.output.page).parents[2]
    write_study_page(root, snakemake.params.study, read_tables([snakemake.input.findings]))
