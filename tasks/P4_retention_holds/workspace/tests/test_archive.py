from datetime import date, datetime, timedelta

import pytest

from cctv.archive import Archive, ArchiveError
from cctv.capacity import silent_cameras
from cctv.disclosure import manifest
from cctv.records import Camera
from cctv.sweep import ROUTINE, sweep
from cctv.vault import Vault

DAY = date(2025, 3, 3)
NOON, HOUR = datetime(2025, 3, 3, 12), timedelta(hours=1)


@pytest.fixture
def archive():
    archive = Archive(Vault())
    archive.upload("a", Camera(«tram», "cab"), NOON, NOON + HOUR, b"frames")
    return archive


def test_a_routine_clip_goes_when_its_time_is_up(archive):
    assert sweep(archive, DAY + ROUTINE - timedelta(days=1)) == []
    assert sweep(archive, DAY + ROUTINE) == ["a"]
    assert len(archive.vault) == 0


def test_an_excerpt_lies_within_its_source(archive):
    with pytest.raises(ArchiveError):
        archive.cut_excerpt("b", "a", NOON, NOON + 2 * HOUR, b"fr")


def test_the_manifest_names_everyone_who_watched(archive):
    archive.link("a", "INC-7")
    archive.play("a", "«officer»", DAY)
    assert "Viewed by «officer»" in manifest(archive, "INC-7", "the coroner")


def test_a_camera_that_stops_uploading_is_noticed(archive):
    assert silent_cameras(archive, DAY + timedelta(days=4)) == ["«tram»/cab"]
