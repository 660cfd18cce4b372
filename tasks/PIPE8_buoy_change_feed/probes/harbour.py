"""Edits a register that has one unlit buoy, and reports the outbox by column."""

import json
import sqlite3
from pathlib import Path


def edit(*statements):
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.executescript(Path(__file__).with_name("schema.sql").read_text())
    db.execute("INSERT INTO aid VALUES ('B1', 'Bar', 'buoy', 54.5, -3.25, NULL, NULL, NULL, NULL)")
    db.executescript(Path("sql/capture.sql").read_text())
    refused = 0
    for statement in statements:
        try:
            db.execute(statement)
        except sqlite3.IntegrityError:
            refused += 1
    rows = db.execute("SELECT op, number, origin, body FROM outbox ORDER BY seq").fetchall()
    return {
        "refused": refused,
        "messages": [" ".join(row[:3]) for row in rows],
        "bodies": [body and json.loads(body) for *_, body in rows],
    }
