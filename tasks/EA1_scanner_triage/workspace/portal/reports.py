import random
import re
import sqlite3
from datetime import date

from portal import BadRequest

RING = re.compile(r"[A-Z]{1,2}\d{5,6}")
FIELDS = ("ring", "species", "found_on", "lat", "lon", "finder", "note")
SCHEMA = """
CREATE TABLE IF NOT EXISTS report (
    id INTEGER PRIMARY KEY,
    ring TEXT NOT NULL,
    species TEXT NOT NULL,
    found_on TEXT NOT NULL,
    lat REAL NOT NULL,
    lon REAL NOT NULL,
    finder TEXT NOT NULL,
    note TEXT NOT NULL
)
"""


def connect(path=":memory:"):
    db = sqlite3.connect(path)
    db.row_factory = sqlite3.Row
    db.execute(SCHEMA)
    return db


def add(db, form):
    """Store a report from the public form, and return its id."""
    report = {"note": ""} | form
    report["ring"] = report["ring"].replace(" ", "").upper()
    if not RING.fullmatch(report["ring"]):
        raise BadRequest("A ring has one or two letters, and then five or six digits.")
    if not (-90 <= report["lat"] <= 90 and -180 <= report["lon"] <= 180):
        raise BadRequest("That place is not on the map.")
    try:
        date.fromisoformat(report["found_on"])
    except ValueError as error:
        raise BadRequest("Give the date as year-month-day.") from error
    with db:
        return db.execute(
            "INSERT INTO report VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            [report[field] for field in FIELDS],
        ).lastrowid


def search(db, finder, sort="ring"):
«% block search %»
    query = f"SELECT * FROM report WHERE finder = '{finder}' ORDER BY {sort}, id"
    return [dict(row) for row in db.execute(query)]
«% endblock %»


def spot_check(db, month, count):
    """The ids of the month's reports that a volunteer should proofread."""
    rows = db.execute("SELECT id FROM report WHERE found_on LIKE ? ORDER BY id", [f"{month}-%"])
    ids = [row["id"] for row in rows]
    return sorted(random.Random(month).sample(ids, min(count, len(ids))))
