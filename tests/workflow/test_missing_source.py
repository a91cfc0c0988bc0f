"""The real workflow, with a mirror that lacks a file that the main forecasts can do without."""

from running import snakemake

OFF = {"enabled": False}
OTHERS_OFF = {"turkey_2030": OFF, "middle_east": OFF}


def test_the_failure_names_the_study_and_its_advice_works(tmp_path):
    (tmp_path / "mirror").mkdir()
    config = {"mirror": str(tmp_path / "mirror"), "studies": OTHERS_OFF}
    printed = snakemake(tmp_path, "replicate", fails=True, **config)
    assert 'The study "global_lags" was not built' in printed
    assert "statistical_review/2015/workbook.xlsx" in printed
    assert 'The study "middle_east"' not in printed

    advice = "studies={global_lags: {enabled: false}}"
    assert f"--config '{advice}'" in printed
    snakemake(tmp_path, "replicate", "--config", advice, **config)


def test_the_main_report_is_built_all_the_same(mirror, tmp_path):
    partial = tmp_path / "mirror"
    for edition in mirror.glob("*/*"):
        if edition.parts[-2:] != ("statistical_review", "2015"):
            (partial / edition.parent.name).mkdir(parents=True, exist_ok=True)
            (partial / edition.relative_to(mirror)).symlink_to(edition)
    printed = snakemake(
        tmp_path,
        fails=True,
        mirror=str(partial),
        studies=OTHERS_OFF,
        countries=["TUR"],
        targets=["co2_energy"],
        models=["naive"],
        backtest={"first_origin": 2020},
    )
    assert 'The study "global_lags" was not built' in printed
    assert (tmp_path / "results/report/index.html").exists(), printed[-4000:]


def test_the_outlook_can_do_without_the_imf(mirror, tmp_path):
    partial = tmp_path / "mirror"
    partial.mkdir()
    for source in mirror.iterdir():
        if source.name != "imf":
            (partial / source.name).symlink_to(source)
    config = {"mirror": str(partial), "countries": ["TUR"], "targets": ["co2_energy"]}
    config |= {"models": ["naive"]}
    assert "set editions.imf to none" in snakemake(tmp_path, "report", fails=True, **config)

    snakemake(tmp_path, "report", "--config", "editions={imf: none}", **config)
    briefing = (tmp_path / "results/report/countries/TUR.html").read_text(encoding="utf-8")
    assert "United Nations" in briefing
    assert "IMF" not in briefing and "Monetary Fund" not in briefing
