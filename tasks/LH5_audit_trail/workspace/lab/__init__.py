import sqlite3
from pathlib import Path

ROOT = Path(__file__).parent.parent


def create(path=":memory:"):
    db = sqlite3.connect(path, isolation_level=None)
    db.execute("PRAGMA foreign_keys = ON")
    db.executescript((ROOT / "schema.sql").read_text())
    return db


def sign_in(db, actor, now):
    db.execute("UPDATE session SET actor = ?, now = ?", (actor, now))
