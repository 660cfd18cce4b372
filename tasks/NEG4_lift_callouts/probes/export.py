"""Runs the query on a fresh export, and gives its result by column."""

import sqlite3
from pathlib import Path


def offers(sites, callouts):
    db = sqlite3.connect(":memory:")
    db.executescript(Path(__file__).with_name("schema.sql").read_text())
    db.executemany("INSERT INTO site VALUES (?, ?, ?)", sites)
    db.executemany("INSERT INTO callout VALUES (?, ?, ?, ?, ?, ?, ?)", callouts)
    cursor = db.execute(Path("offers.sql").read_text())
    return dict(zip([column[0] for column in cursor.description], zip(*cursor)))
