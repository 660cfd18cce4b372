"""Loads the volunteers' transcriptions. Their text is kept exactly as typed."""

import csv
import sys

from catalogue.store import connect


def load(db, records):
    """Add the sheets, all or none, and return how many there were."""
    count = 0
    with db:
        for count, record in enumerate(records, start=1):
            if not record["year"].isdigit():
                raise ValueError(f"record {count}: the year is not a number")
            db.execute("INSERT OR IGNORE INTO taxa (name, family) VALUES (:taxon, :family)", record)
            db.execute(
                "INSERT INTO sheets (taxon, collector, year, county, locality)"
                " VALUES (:taxon, :collector, :year, :county, :locality)",
                record,
            )
    return count


if __name__ == "__main__":
    with open(sys.argv[2], newline="", encoding="utf-8") as source:
        print(load(connect(sys.argv[1]), csv.DictReader(source)), "sheets added")
