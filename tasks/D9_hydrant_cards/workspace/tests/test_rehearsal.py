import sqlite3
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture
def db(tmp_path):
    subprocess.run([ROOT / "rehearse.sh", tmp_path / "trial.db"], check=True)
    return sqlite3.connect(tmp_path / "trial.db")


def test_the_cards_are_kept(db):
    assert db.execute("SELECT count(*) FROM card").fetchone() == (32,)


def test_nothing_points_at_a_missing_row(db):
    assert db.execute("PRAGMA foreign_key_check").fetchall() == []


def test_a_stuck_valve_is_black_on_the_map(db):
    db.execute("INSERT INTO hydrant VALUES (999, 'Test Lane')")
    db.execute("INSERT INTO inspection VALUES (999, 999, '2025-01-01', 1700, 0, NULL)")
    db.execute("INSERT INTO defect VALUES (999, 'valve')")
    assert db.execute((ROOT / "map/hydrants.sql").read_text()).fetchall()[-1][3] == "black"


@pytest.mark.parametrize("query", ["repairs", "weakening"])
def test_the_maps_queries_run(db, query):
    assert db.execute((ROOT / f"map/{query}.sql").read_text()).description
