"""Runs statements on a new book with four studs. Each gives its rows, or whether it was taken."""

import sqlite3
from pathlib import Path


def play(statements):
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.execute("PRAGMA foreign_keys = ON")
    for script in sorted(Path("db").glob("*.sql")):
        db.executescript(script.read_text())
    db.execute("INSERT INTO studs (id, prefix) VALUES (1, 'A'), (2, 'B'), (3, 'C'), (4, 'D')")
    seen = []
    for statement in statements:
        try:
            cursor = db.execute(statement)
            seen.append(cursor.fetchall() if cursor.description else True)
        except sqlite3.Error:
            seen.append(False)
    return seen
