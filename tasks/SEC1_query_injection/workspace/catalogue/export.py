"""Writes the monthly Darwin Core file for the national biodiversity atlas."""

import csv
import sys

from catalogue.store import SHEETS, connect, public

TERMS = {
    "catalogNumber": "id",
    "scientificName": "taxon",
    "recordedBy": "collector",
    "year": "year",
    "county": "county",
    "locality": "locality",
}


def export(db, out, after_id=0):
    """Write the sheets that were added after `after_id`, and return the last id written."""
    writer = csv.writer(out, delimiter="\t", lineterminator="\n")
    writer.writerow([*TERMS, "family", "basisOfRecord"])
    for row in db.execute(f"{SHEETS} WHERE id > ? ORDER BY id", (after_id,)):
        sheet = public(row)
        fields = [sheet[field] for field in TERMS.values()]
        writer.writerow([*fields, row["family"], "PreservedSpecimen"])
        after_id = sheet["id"]
    return after_id


if __name__ == "__main__":
    last = export(connect(sys.argv[1]), sys.stdout, int(sys.argv[2]))
    print(f"next month, start after {last}", file=sys.stderr)
