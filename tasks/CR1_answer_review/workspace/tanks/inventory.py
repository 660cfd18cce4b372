import csv

from tanks.records import Tank


def read_tanks(path):
    """The tanks in service, in the order of the file."""
    with open(path, newline="", encoding="utf-8") as source:
        rows = [row for row in csv.DictReader(source) if row["in_service"] == "yes"]
    names = [row["name"] for row in rows]
    if len(set(names)) < len(names):
        raise ValueError(f"{path} names a tank twice")
    return [Tank(row["name"], int(row["litres"])) for row in rows]
