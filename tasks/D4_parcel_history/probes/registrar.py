"""Loads extracts into a new warehouse, and reports some columns of every version."""

import sqlite3
from pathlib import Path

STAGE = """INSERT INTO stage_parcel
VALUES (NULL, :parcel, :name, :grower, :variety, :area_m2, :organic_cert, :effective)"""


def load(extracts, columns):
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.executescript(Path(__file__).with_name("schema.sql").read_text())
    keys = set()
    for day, lines in extracts.items():
        db.executescript("DELETE FROM stage_parcel; DELETE FROM load_run")
        db.execute("INSERT INTO load_run VALUES (?)", [day])
        db.executemany(STAGE, lines)
        db.executescript(Path("sql/load_parcels.sql").read_text())
        before, keys = keys, set(db.execute("SELECT parcel_key, parcel, valid_from FROM dim_parcel"))
        if before - keys:
            return "a version lost its key"
    return {
        "versions": db.execute(f"SELECT {columns} FROM dim_parcel ORDER BY parcel, valid_from").fetchall(),
        "queries": db.execute("SELECT * FROM load_query ORDER BY day, parcel").fetchall(),
    }
