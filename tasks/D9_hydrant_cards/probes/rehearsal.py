"""Migrates some cards, and reports the new tables, with the inspections by column."""

import sqlite3
from pathlib import Path


def migrate(*cards):
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.executescript("PRAGMA foreign_keys = ON;" + Path(__file__).with_name("schema.sql").read_text())
    db.executemany("INSERT INTO card VALUES (NULL, ?, ?, ?, ?, ?, ?)", cards)
    db.executescript(Path("sql/migrate.sql").read_text())
    tables = {t: db.execute(f"SELECT * FROM {t} ORDER BY 1, 2").fetchall() for t in ("hydrant", "defect", "leftover")}
    rows = db.execute("SELECT * FROM inspection ORDER BY card").fetchall()
    columns = ("cards", "hydrants", "days", "flows", "voids", "notes")
    tables.update({name: [row[n] for row in rows] for n, name in enumerate(columns)})
    return {**tables, "old": [row[1:] for row in db.execute("SELECT * FROM card ORDER BY id")]}
