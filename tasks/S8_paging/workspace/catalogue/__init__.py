import sqlite3
from pathlib import Path


def create(path=":memory:"):
    db = sqlite3.connect(path, isolation_level=None)
    db.row_factory = sqlite3.Row
    db.execute("PRAGMA foreign_keys = ON")
    db.executescript((Path(__file__).parent.parent / "schema.sql").read_text())
    return db
