from co2cast.evaluation.realtime import edition_panel, realtime_scores, replay, revisions
from co2cast.plan.catalogue import locate
from co2cast.plan.places import load_places
from co2cast.sources.provenance import verified_hash
from co2cast.sources.statistical_review import read_review
from co2cast.tables.io import read_table, write_table
from co2cast.tables.logs import logged

with logged(snakemake.log[0]):
    params, places = snakemake.params, load_places()
    observations = read_table(snakemake.input.observations)
    for edition in params.editions:
        verified_hash(locate("statistical_review", edition))
    newest, *older = (
        edition_panel(read_review(path, places).values, observations, places.groups["all"])
        for path in (snakemake.input.newest, *snakemake.input.editions)
    )
    editions = dict(zip(params.editions, older, strict=True))
    cases = replay(editions, newest, params.models, params.weights, params.horizon)
    write_table(cases, snakemake.output.cases)
    write_table(realtime_scores(cases), snakemake.output.scores)
    write_table(revisions(editions, newest), snakemake.output.revisions)
