import sqlite3
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "migrations"


def connect(path=":memory:"):
    db = sqlite3.connect(path, isolation_level=None)
    db.execute("PRAGMA foreign_keys = ON")
    return db


def version(db):
    return db.execute("PRAGMA user_version").fetchone()[0]


def apply(db, up_to=9999):
    """Each file runs in a transaction of its own, so it is applied wholly or not at all."""
    for path in sorted(FOLDER.glob("[0-9][0-9][0-9][0-9]_*.sql")):
        number = int(path.name[:4])
        if not version(db) < number <= up_to:
            continue
        try:
            db.executescript(f"BEGIN;\n{path.read_text()}\n;PRAGMA user_version = {number}; COMMIT;")
        except sqlite3.Error:
            if db.in_transaction:
                db.execute("ROLLBACK")
            raise
    return version(db)
