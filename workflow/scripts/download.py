from co2cast.plan.catalogue import SourceFile
from co2cast.sources.download import download
from co2cast.tables.logs import logged

with logged(snakemake.log[0]):
    # From the config, not from params: where a file came from is no reason to fetch it again.
    config = snakemake.config
    download(SourceFile(**snakemake.params.file), config["mirror"], **config["download"])
