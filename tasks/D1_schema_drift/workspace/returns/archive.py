import sqlite3
from contextlib import closing

SCHEMA = """
CREATE TABLE IF NOT EXISTS capture (
    ring TEXT NOT NULL,
    station TEXT NOT NULL,
    day TEXT NOT NULL,
    species TEXT NOT NULL,
    sex TEXT,
    wing_mm INTEGER,
    mass_dg INTEGER,
    fat INTEGER,
    notes TEXT NOT NULL,
    PRIMARY KEY (ring, station, day)
)
"""
INSERT = """
INSERT OR IGNORE INTO capture
VALUES (:ring, :station, :day, :species, :sex, :wing_mm, :mass_dg, :fat, :notes)
"""


def store(database, rows):
    """Stations upload again when in doubt, so a row that we have is skipped."""
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(SCHEMA)
        return connection.executemany(INSERT, rows).rowcount
