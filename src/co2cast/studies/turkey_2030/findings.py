"""The paper's tables from our run, and the verdict."""

import numpy as np
import pandas as pd

from co2cast.evaluation.metrics import mape
from co2cast.plan.studies import SCENARIO_YEAR, Study
from co2cast.studies.comparison import TOLERANCE, at_median_seed, compare, medians, score, spread
from co2cast.studies.metrics import mape_band
from co2cast.studies.records import CHRONOLOGICAL, PUBLISHED, Tables
from co2cast.studies.splits import TEST
from co2cast.studies.turkey_2030 import paper
from co2cast.studies.turkey_2030.paper import LABELS, MODELS
from co2cast.studies.verdicts import contest, listed, reproduction, verdict_table

STATISTICS = ["mean", "max", "min", "std"]


def summarise(tables: Tables, study: Study) -> Tables:
    tested = tables["predictions"].query("part == @TEST")
    scores = score(tested, ["r2", "rmse", "mape"])
    scaled = scores.query("metric == 'rmse' and protocol == @PUBLISHED")
    scale = tables["kept"].query("protocol == @PUBLISHED")["scale"].iloc[0]
    scores = pd.concat([scores, scaled.assign(metric="rmse_scaled", value=scaled["value"] / scale)])
    comparison = compare(scores, paper.SCORES if study["as_published"] else {})
    errors = comparison.query("metric == 'mape'")
    found = {
        "comparison": comparison,
        "bands": errors[["protocol", "model"]].assign(band=errors["reproduced"].map(mape_band)),
        "observed": tables["rows"][["year", study["target"]]],
        "typical": at_median_seed(tested, scores, "mape"),
        "curve": spread(tables["curves"].query("protocol == @PUBLISHED"), ["epoch"], "rmse"),
        "statistics": _statistics(tables, study),
        "scenario_inputs": _scenario_inputs(tables, study),
        "scenarios": _scenarios(tables, study),
    }
    if study["as_published"]:
        found |= _table_4()
    return found | {"verdict": verdict_table(_verdict(found, study))}


def _statistics(tables: Tables, study: Study) -> pd.DataFrame:
    rows = tables["rows"]
    table = rows[study["inputs"]].agg(STATISTICS).T
    if study["as_published"]:
        printed = pd.DataFrame(paper.STATISTICS, index=STATISTICS).T
        table = table.join(printed, rsuffix="_published")
    with np.errstate(divide="ignore", invalid="ignore"):  # a constant has no correlation
        table["correlation"] = rows[study["inputs"]].corrwith(rows[study["target"]])
    table["kept"] = table.index.isin(
        tables["kept"].query("protocol == @PUBLISHED and kept")["input"]
    )
    return table.reset_index(names="input")


def _scenario_inputs(tables: Tables, study: Study) -> pd.DataFrame:
    observed = tables["rows"][study["inputs"]]
    table = tables["scenario_inputs"].set_index("scenario")[study["inputs"]].T
    outside = (table.lt(observed.min(), axis=0) | table.gt(observed.max(), axis=0)).any(axis=1)
    return table.assign(last=observed.iloc[-1], outside=outside).reset_index(names="input")


def _scenarios(tables: Tables, study: Study) -> pd.DataFrame:
    table = spread(tables["scenarios"], ["scenario", "model"])
    if study["as_published"]:
        printed = {"scenario": ["paper"], "model": ["svr"], "median": [paper.SVR_IN_2030]}
        table = pd.concat([pd.DataFrame(printed), table], ignore_index=True)
    observed = tables["rows"].set_index("year")[study["target"]]
    year = paper.BASE_YEAR if paper.BASE_YEAR in observed.index else observed.index[-1]
    return table.assign(
        base_year=year,
        above_base=100 * (table["median"] / observed[year] - 1),
        above_half=100 * (table["median"] / (observed[year] / 2) - 1),
    )


def _table_4() -> Tables:
    """The paper's own estimates, and the three errors that it gives or implies for each model."""
    table = pd.DataFrame(paper.TEST_YEARS, index=["actual", *MODELS]).T
    errors = [
        {
            "model": model,
            "table_3": paper.SCORES[model]["mape"],
            "text": paper.MEAN_ERRORS_IN_TEXT[model],
            "table_4": mape(table["actual"].to_numpy(), table[model].to_numpy()),
        }
        for model in MODELS
    ]
    return {"table_4": table.reset_index(names="year"), "paper_errors": pd.DataFrame(errors)}


def _verdict(found: Tables, study: Study) -> dict[str, str]:
    between = medians(found["comparison"], PUBLISHED, "mape")
    later = medians(found["comparison"], CHRONOLOGICAL, "mape")
    best, best_later = between[MODELS].idxmin(), later[MODELS].idxmin()
    points = reproduction(found["comparison"], LABELS)
    if study["as_published"]:
        points["In fairness"] = (
            "Most of our inputs are stand-ins and the paper omits some settings, so a miss need "
            f"not be the authors' error. With its sigma read as gamma, the SVR has a MAPE of "
            f"{between['svr_wide']:.1f}%, against {between['svr']:.1f}% as we read it and "
            f"{paper.SCORES['svr']['mape']}% published."
        )
    points["On the paper's split"] = (
        f"Of the three models, the {LABELS[best]} estimates best, with a MAPE of "
        f"{between[best]:.1f}%. Every test year lies between training years, so it can be filled "
        f"in without any input: the model {contest(between, best, ['neighbours'], LABELS)}."
    )
    points["For forecasting"] = (
        f"Trained up to {study['origin']} and given the true inputs of later years, the models "
        f"miss by {listed(f'{later[model]:.1f}% ({LABELS[model]})' for model in MODELS)}. The "
        f"best of them {contest(later, best_later, ['naive', 'drift'], LABELS)}; those two are "
        "forecasts, and see no inputs. A real forecast would have to predict the inputs as well."
    )
    return points | {f"The value for {SCENARIO_YEAR}": _scenario_verdict(found)}


def _scenario_verdict(found: Tables) -> str:
    ours = found["scenarios"].query("scenario != 'paper'")
    svr, outside = ours.query("model == 'svr'").iloc[0], found["scenario_inputs"]["outside"]
    text = (
        f"In our scenarios the three models give {ours['median'].min():,.0f} to "
        f"{ours['median'].max():,.0f} Mt, and the SVR {svr['median']:,.0f} Mt. "
        f"Of {len(outside)} inputs, {outside.sum()} then lie outside all that was observed."
    )
    for printed in found["scenarios"].query("scenario == 'paper'").itertuples():
        near = abs(svr["median"] / printed.median - 1) <= TOLERANCE
        text += (
            f" The paper's {printed.median} Mt from its SVR {'is' if near else 'is not'} "
            "reproduced, though the paper does not say which inputs it assumed. That value is "
            f"{printed.above_base:.0f}% above {printed.base_year} and {printed.above_half:.0f}% "
            f"above the target of half of it; the paper says {paper.PERCENT_ABOVE_TARGET}% above "
            "the target."
        )
    return text
