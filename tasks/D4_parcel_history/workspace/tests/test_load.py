import sqlite3
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture
def database(tmp_path):
    return tmp_path / "warehouse.db"


def load(database, day):
    command = [ROOT / "load.sh", database, ROOT / f"extracts/{day}.csv"]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def query(database, sql):
    return sqlite3.connect(database).execute(sql).fetchall()


def test_areas_are_stored_in_square_metres(database):
    load(database, "2025-03-01")
    assert query(database, "SELECT min(area_m2), count(*) FROM dim_parcel") == [(12500, 4)]


def test_loading_an_extract_twice_changes_nothing(database):
    load(database, "2025-03-01")
    before = query(database, "SELECT * FROM dim_parcel")
    load(database, "2025-03-01")
    assert query(database, "SELECT * FROM dim_parcel") == before


def test_the_audit_finds_nothing(database):
    assert load(database, "2025-03-01") + load(database, "2025-06-01") == ""


def test_every_grower_has_a_vote(database):
    load(database, "2025-03-01")
    report = query(database, (ROOT / "reports/growers.sql").read_text())
    assert len(report) == 3
    assert all(votes >= 1 for *_, votes in report)
