"""Builds an extract, and gives it by column: each visit with its person's fields, in order of AHI."""

from datetime import date

from extract.build import build
from extract.source import Patient, Source, Visit
from extract.study import Study


def _dated(fields):
    days = ("born", "withdrew", "day")
    return {name: date.fromisoformat(value) if name in days else value for name, value in fields.items()}


def review(patients, visits, populations, min_group, secret):
    source = Source([Patient(**_dated(p)) for p in patients], [Visit(**_dated(v)) for v in visits], populations)
    study = Study("naps", "trust", date(2024, 6, 1), date(2024, 1, 1), date(2025, 12, 31), min_group)
    extract = build(source, study, secret)
    people = {person["person"]: person for person in extract["people"]}
    rows = sorted((people[visit["person"]] | visit for visit in extract["visits"]), key=lambda row: row["ahi"])
    order = [visit["person"] for visit in extract["visits"]]
    return {
        "keys": sorted({key for row in rows for key in row}),
        "people": len(extract["people"]),
        "sorted": order == sorted(order) and list(people) == sorted(people),
        "as_listed": [visit["ahi"] for visit in extract["visits"]],
        **{key: [row[key] for row in rows] for key in (rows[0] if rows else ())},
    }
