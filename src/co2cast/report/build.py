"""Writes the whole report, but for the pages that have a rule of their own."""

import shutil
from pathlib import Path

from co2cast.report import backtests, changes, data, method, models, own_data, uncertainty
from co2cast.report.digest import write_digest
from co2cast.report.outlook import briefings, explore, front_page
from co2cast.report.run import Run
from co2cast.report.site import Site
from co2cast.report.workbook import write_workbook


def build_report(run: Run, simulated: bool) -> None:
    site = Site(run.results / "report", simulated)
    _clear(site.root, keep={"realtime", "studies"})
    _clear(site.root / "studies", keep=set(run.studies))
    # Pages link to optional ones when they find them, so the order matters.
    for pages in (
        own_data,
        changes,
        backtests,
        models,
        uncertainty,
        data,
        method,
        briefings,
        explore,
        front_page,
    ):
        pages.write_pages(site, run)
    write_workbook(site)
    write_digest(site, run)


def _clear(folder: Path, keep: set[str]) -> None:
    """Nothing of an earlier run may stay, such as the page of a country that was dropped."""
    for path in folder.glob("*"):
        if path.is_file():
            path.unlink()
        elif path.name not in keep:
            shutil.rmtree(path, ignore_errors=True)
