from co2cast.outlook.inputs import describe_outlooks, read_backtest, read_evidence
from co2cast.outlook.project import project
from co2cast.plan.catalogue import SourceFile
from co2cast.plan.pledges import load_pledges
from co2cast.plan.scenarios import load_scenarios
from co2cast.tables.io import write_table
from co2cast.tables.logs import logged

with logged(snakemake.log[0]):
    params, settings = snakemake.params, snakemake.params.settings
    outlooks = [SourceFile(**file) for file in params.outlooks]
    write_table(describe_outlooks(outlooks), "results/outlook/sources.csv")
    evidence = read_evidence(settings, outlooks)
    origins = range(params.first_origin, (params.last_origin or evidence.projection_year) + 1)
    tables = project(
        evidence,
        params.countries,
        load_pledges(settings, evidence.places, evidence.variables),
        load_scenarios(settings, evidence.places, params.countries),
        {target: read_backtest(target, params.headline, origins) for target in evidence.targets},
    )
    for path, table in tables.items():
        write_table(table, f"results/{path}")
