"""Runs the report, and gives some columns of the months asked for, or else of all its rows."""

import sqlite3
from pathlib import Path


def report(tables, columns, months=None):
    db = sqlite3.connect(":memory:")
    db.row_factory = sqlite3.Row
    db.executescript(Path(__file__).with_name("schema.sql").read_text())
    for table, rows in tables.items():
        for row in rows:
            db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
    rows = db.execute(Path("reports/monthly.sql").read_text())
    return [[row[name] for name in columns.split()] for row in rows if not months or row["month"] in months]
