import sqlite3
from pathlib import Path

SCRIPTS = Path(__file__).parent.parent / "db"


def connect(path):
    db = sqlite3.connect(path, isolation_level=None)
    db.row_factory = sqlite3.Row
    db.execute("PRAGMA foreign_keys = ON")
    return db


def create(path):
    db = connect(path)
    for script in sorted(SCRIPTS.glob("*.sql")):
        db.executescript(script.read_text())
    return db
