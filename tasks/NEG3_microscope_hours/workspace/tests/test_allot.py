import shutil
from pathlib import Path

import pytest

from quota import logs
from quota.allot import allot

MEASUREMENTS = Path(__file__).parents[1] / "measurements"


def test_every_group_has_a_claim_and_a_quota():
    groups, _, _ = logs.read(MEASUREMENTS)
    result = allot(MEASUREMENTS)
    assert result["claims"].keys() == result["quotas"].keys() == {group.name for group in groups}


def test_no_more_is_promised_than_the_machine_has_ever_run():
    _, _, months = logs.read(MEASUREMENTS)
    result = allot(MEASUREMENTS)
    assert sum(result["quotas"].values()) + result["open_pool"] <= max(m.hours_up for m in months)


def test_a_session_of_an_unknown_group_is_refused(tmp_path):
    shutil.copytree(MEASUREMENTS, tmp_path, dirs_exist_ok=True)
    with (tmp_path / "sessions.csv").open("a") as file:
        file.write("2025-08-01,visitors,4,used\n")
    with pytest.raises(logs.LogError):
        allot(tmp_path)
