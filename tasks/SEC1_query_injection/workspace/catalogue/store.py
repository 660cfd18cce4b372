import sqlite3
from pathlib import Path

SHEETS = """
    SELECT id, taxon, collector, year, county, locality, family, protected
    FROM sheets JOIN taxa ON taxa.name = sheets.taxon
"""


class BadRequest(Exception):
    """The visitor asked for something that makes no sense."""


class NotFound(Exception):
    """There is no such route or sheet."""


def connect(path=":memory:"):
    db = sqlite3.connect(path)
    db.row_factory = sqlite3.Row
    db.executescript(Path(__file__).with_name("schema.sql").read_text())
    return db


def public(row):
    """A sheet as visitors may see it."""
    sheet = {key: row[key] for key in ("id", "taxon", "collector", "year", "county")}
    sheet["locality"] = "withheld" if row["protected"] else row["locality"]
    return sheet
