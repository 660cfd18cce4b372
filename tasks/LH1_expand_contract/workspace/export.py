"""The nightly export: writes the sheets that the portal has not seen, as CSV on stdout."""

import csv
import sqlite3
import sys

COLUMNS = ["catalogNumber", "scientificName", "recordedBy", "eventDate", "typeStatus"]


def export(db, out):
    writer = csv.writer(out)
    writer.writerow(COLUMNS)
    queue = db.execute("SELECT * FROM portal_queue ORDER BY barcode").fetchall()
    for barcode, taxon, collector, collected_on, is_type, revision in queue:
        writer.writerow([barcode, taxon, collector, collected_on, "type" if is_type else ""])
        db.execute(
            "INSERT OR REPLACE INTO portal_state SELECT id, ? FROM sheets WHERE barcode = ?",
            (revision, barcode),
        )
    return len(queue)


if __name__ == "__main__":
    with sqlite3.connect(sys.argv[1]) as connection:
        print(export(connection, sys.stdout), "sheets sent", file=sys.stderr)
