import sqlite3
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def night(path, *uploads):
    subprocess.run([ROOT / "night.sh", path, "2025-05-16", *uploads], check=True)


@pytest.fixture
def db(tmp_path):
    night(tmp_path / "milk.db", ROOT / "samples/upload.csv")
    return sqlite3.connect(tmp_path / "milk.db", isolation_level=None)


def test_a_plain_ticket_is_booked_on_its_day(db):
    query = "SELECT litres FROM farm_day WHERE farm = '«farms[0]»' AND day = '2025-05-15'"
    assert db.execute(query).fetchall() == [(1315,)]


def test_a_second_run_changes_nothing(db, tmp_path):
    before = db.execute("SELECT * FROM farm_day ORDER BY 1, 2").fetchall()
    night(tmp_path / "milk.db")
    assert db.execute("SELECT * FROM farm_day ORDER BY 1, 2").fetchall() == before


def test_closing_a_period_empties_the_statement(db):
    statement = (ROOT / "reports/statement.sql").read_text()
    assert db.execute(statement).fetchall()
    db.executescript((ROOT / "sql/close_period.sql").read_text())
    assert db.execute(statement).fetchall() == []


def test_the_hill_farm_has_the_longest_delays(db):
    assert db.execute((ROOT / "reports/delays.sql").read_text()).fetchone()[0] == "«farms[0]»"


def test_a_planned_call_without_milk_is_reported(db):
    db.execute("INSERT INTO round_plan VALUES ('«farms[0]»', '2025-05-13')")
    missed = db.execute((ROOT / "reports/missed_calls.sql").read_text()).fetchall()
    assert missed == [("«farms[0]»", "2025-05-13", "2025-05-11")]


def test_a_sudden_drop_in_yield_is_reported(db):
    days = [(f"2025-04-0{day}", litres) for day, litres in enumerate([900, 910, 890, 400], 1)]
    db.executemany("INSERT INTO farm_day VALUES ('upland', ?, ?)", days)
    odd = db.execute((ROOT / "reports/odd_volumes.sql").read_text()).fetchall()
    assert odd == [("upland", "2025-04-04", 400, 900)]
