from datetime import date
from pathlib import Path

import pytest

from watch import folder, severity, versions, why
from watch.kiosks import Kiosk, split
from watch.triage import triage

SAMPLE = Path(__file__).parent.parent / "sample"


def test_the_sample_has_one_finding():
    data = folder.load(SAMPLE)
    [found] = triage(data.kiosks[0], data.advisories, data.releases, data.waivers, date(2025, 3, 10))
    assert (found.package, found.severity, found.upgrade) == ("touchwall", "high", "3.2.1")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(folder.FolderError, match="advisories.json"):
        folder.load(tmp_path)


def test_a_lock_must_be_complete():
    fields = {"name": "k", "deployed": "2025-01-01", "runtime": ["a@1.0.0"], "tooling": []}
    with pytest.raises(ValueError, match="lacks a@1.0.0"):
        Kiosk.from_json(fields | {"needs": {}})


def test_a_scoped_name_keeps_its_at_sign():
    assert split("@gallery/theme@1.0.0") == ("@gallery/theme", "1.0.0")


def test_a_branch_is_no_version():
    with pytest.raises(ValueError):
        versions.parse("main")


@pytest.mark.parametrize(("score", "band"), [(3.9, "low"), (4, "medium"), (9, "critical")])
def test_bands_start_at_their_floors(score, band):
    assert severity.band(score) == band


def test_why_follows_the_lock():
    [chain] = why.chains(folder.load(SAMPLE).kiosks[0], "subtitles")
    assert chain == ["touchwall@3.2.0", "videoloop@1.10.0", "subtitles@2.0.0-rc1"]
