import sqlite3
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parent


def connect(path):
    """Each statement commits by itself, unless it is inside `transaction`."""
    db = sqlite3.connect(path, isolation_level=None)
    db.row_factory = sqlite3.Row
    db.execute("PRAGMA foreign_keys = ON")
    return db


def create(part, path=":memory:"):
    db = connect(path)
    db.executescript((ROOT / part / "schema.sql").read_text())
    return db


@contextmanager
def transaction(db):
    db.execute("BEGIN")
«% block transaction %»
    try:
        yield
    finally:
        db.execute("COMMIT")
«% endblock %»


def insert(db, table, **row):
    marks = ", ".join("?" * len(row))
    statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})"
    return db.execute(statement, list(row.values())).lastrowid
