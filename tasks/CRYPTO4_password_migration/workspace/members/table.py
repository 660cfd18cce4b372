import csv
import os


def read(path):
    with open(path, newline="", encoding="utf-8") as source:
        return {
            record["number"]: {"hash": record["hash"], "staff": record["staff"] == "yes"}
            for record in csv.DictReader(source)
        }


def write(path, rows):
    """Replaces the file in one step, since the mobile app's server may be reading it."""
    draft = f"{path}.new"
    descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o640)
    with open(descriptor, "w", newline="", encoding="utf-8") as out:
        writer = csv.writer(out)
        writer.writerow(["number", "hash", "staff"])
        for number, row in rows.items():
            writer.writerow([number, row["hash"], "yes" if row["staff"] else "no"])
    os.replace(draft, path)
