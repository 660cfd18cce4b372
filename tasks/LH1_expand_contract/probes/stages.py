"""Runs migrations (numbers) and statements in turn, and gives the rows of each query."""

import sqlite3
from pathlib import Path

FIXTURE = """
INSERT INTO cabinets VALUES ('K7', 'a', 9, NULL), ('M20', 'a', 14, NULL), ('X2', 'b', 4, 'M20');
INSERT INTO families VALUES ('Poaceae', 'M20');
INSERT INTO taxa VALUES (1, 'Poa alpina', 'Poaceae');
"""


def play(locations, steps):
    db = sqlite3.connect(":memory:", isolation_level=None)

    def migrate(number):
        [path] = Path("migrations").glob(f"{number:03}_*.sql")
        db.executescript(path.read_text())

    migrate(1)
    migrate(2)
    db.executescript(FIXTURE)
    for n, text in enumerate(locations, 1):
        db.execute(
            "INSERT INTO sheets (id, barcode, taxon_id, location) VALUES (?, ?, 1, ?)",
            (n, f"b{n}", text),
        )
    seen = []
    for step in steps:
        if isinstance(step, int):
            migrate(step)
            continue
        try:
            cursor = db.execute(step)
        except sqlite3.Error:
            seen.append("failed")
        else:
            if cursor.description:
                seen.append(cursor.fetchall())
    return seen
