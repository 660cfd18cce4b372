import sqlite3
from pathlib import Path

SQL = Path(__file__).parent.parent / "db"


def script(name):
    return (SQL / f"{name}.sql").read_text()


def connect(path):
    """Opens the register, and sets it up if it is new."""
    db = sqlite3.connect(path)
    db.execute("PRAGMA foreign_keys = ON")
    if not db.execute("SELECT 1 FROM sqlite_schema").fetchone():
        db.executescript(script("schema") + script("triggers"))
    return db
