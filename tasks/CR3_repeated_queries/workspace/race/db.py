import sqlite3
from pathlib import Path


class UnknownBib(Exception):
    def __init__(self, bibs):
        super().__init__(f"not in the race: {bibs}")
        self.bibs = bibs


def create(path=":memory:"):
    db = sqlite3.connect(path)
    db.row_factory = sqlite3.Row
    db.execute("PRAGMA foreign_keys = ON")
    db.executescript(Path(__file__).with_name("schema.sql").read_text())
    return db


def team(db, bib):
    row = db.execute("SELECT * FROM teams WHERE bib = ?", (bib,)).fetchone()
    if row is None:
        raise UnknownBib([bib])
    return row
