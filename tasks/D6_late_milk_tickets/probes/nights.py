"""Runs the script twice on each of some nights, and reports the books."""

import sqlite3
from pathlib import Path


def run(nights, planned=()):
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.executescript(Path(__file__).with_name("schema.sql").read_text())
    db.executemany("INSERT INTO round_plan VALUES (?, ?)", planned)
    sent = []
    for today, paid_through, messages in nights:
        db.execute("UPDATE calendar SET today = ?, paid_through = ?", [today, paid_through])
        db.executemany("INSERT INTO inbox VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", messages)
        sent += messages
        for _ in range(2):
            db.executescript(Path("sql/nightly.sql").read_text())
    if [list(row[1:]) for row in db.execute("SELECT * FROM inbox ORDER BY seq")] != sent:
        return "the inbox was altered"
    return {table: sorted(db.execute(f"SELECT * FROM {table}")) for table in ("farm_day", "adjustment", "parked")}
