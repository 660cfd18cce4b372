import shutil
from datetime import date

import pytest

from drift.editing import edit
from drift.mend import mend
from drift.shared import LOADERS, Finding
from drift.survey import survey

TODAY = date(2025, 6, 1)


@pytest.fixture
def site(tmp_path):
    return shutil.copytree("site", tmp_path / "site")


@pytest.mark.parametrize(
    "program, key",
    [("playout", "station.name"), ("encoder", "STREAM_TITLE"), ("transmitter", "rds.name")],
)
def test_a_key_can_be_set_and_removed(site, program, key):
    loader = LOADERS[program]
    path = site / loader.FILES[0]
    before = loader.read(path)
    edit(path, key, "Tom's 100% hour")
    assert loader.read(path) == before | {key: "Tom's 100% hour"}
    edit(path, key, None)
    assert loader.read(path).keys() == before.keys() - {key}


def test_an_edit_keeps_comments(site):
    edit(site / "playout.ini", "output.delay_s", "5")
    assert "dump a caller.\ndelay_s = 5\n" in (site / "playout.ini").read_text()


def test_sundays_fault_is_found(site):
    assert survey(site, TODAY) == [Finding("sample_rate", "encoder", 44100, 48000)]


def test_nothing_is_left_after_mending(site):
    mend(site, TODAY)
    assert survey(site, TODAY) == []
