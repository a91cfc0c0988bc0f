"""Kills and second runs. KILLS=20 tries that many random moments in place of the usual two."""

import os
import random
import signal
import subprocess
import time
from contextlib import suppress

import pytest
from running import assert_same_results, command, snakemake

SMALL = {
    "simulated": True,
    "countries": ["XAL"],
    "targets": ["co2_energy"],
    "backtest": {"first_origin": 2018},
    "models": ["ridge"],
}


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    """A finished run's folder, and how long it took."""
    folder, start = tmp_path_factory.mktemp("clean"), time.monotonic()
    snakemake(folder, **SMALL)
    return folder, time.monotonic() - start


def start(folder):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    return subprocess.Popen(command(folder, **SMALL), start_new_session=True, **quiet)


def kill_all(driver):
    with suppress(ProcessLookupError):
        os.killpg(driver.pid, signal.SIGKILL)
    driver.wait()


@pytest.mark.parametrize("trial", range(int(os.environ.get("KILLS", 2))))
def test_the_same_command_finishes_after_a_kill(clean, tmp_path, trial):
    reference, seconds = clean
    driver = start(tmp_path)
    time.sleep(random.Random(trial).uniform(0.05, 0.95) * seconds)
    if trial % 2:
        kill_all(driver)
    else:
        driver.kill()  # its jobs live on, beside the next run's
        driver.wait()
    try:
        snakemake(tmp_path, **SMALL)
    finally:
        kill_all(driver)
    assert_same_results(tmp_path, reference)


def test_a_second_run_in_the_same_folder_is_refused(clean, tmp_path):
    driver = start(tmp_path)
    try:
        while not (tmp_path / "results").exists() and driver.poll() is None:
            time.sleep(0.05)
        driver.send_signal(signal.SIGSTOP)  # so that it can't finish first
        assert "another run is at work" in snakemake(tmp_path, fails=True, **SMALL)
        driver.send_signal(signal.SIGCONT)
        assert driver.wait() == 0
    finally:
        kill_all(driver)
    assert_same_results(tmp_path, clean[0])


def test_a_mistake_in_the_config_stops_the_run_before_any_job(tmp_path):
    printed = snakemake(tmp_path, fails=True, **SMALL | {"models": ["rigde"]})
    assert 'Did you mean "ridge"' in printed
    assert "Traceback" not in printed
    assert not (tmp_path / "results").exists()
