from collections import Counter
from datetime import date

FIELDS = (
    "id",
    "bank",
    "taxon",
    "collector_no",  # The collector's name and field number, or null.
    "doi",  # Or null.
    "received",  # ISO dates.
    "edited",
    "locality",  # Free text, or null.
    "lat",  # Degrees, or null.
    "lon",
    "accuracy_m",
    "seeds",
    "test",  # {"day", "sown", "germinated"}, or null.
    "terms",
    "aliases",
)
TERMS = ("embargoed", "open", "research")


class CatalogueError(ValueError):
    pass


def _faults(record):
    if missing := [name for name in FIELDS if name not in record]:
        yield f"lacks {', '.join(missing)}"
        return
    for name in ("received", "edited"):
        try:
            date.fromisoformat(record[name])
        except (TypeError, ValueError):
            yield f"{name} is not a date"
    if type(record["seeds"]) is not int or record["seeds"] < 0:
        yield "seeds is not a count"
    if record["terms"] not in TERMS:
        yield f"unknown terms {record['terms']!r}"
    test = record["test"]
    if test and not (test["sown"] > 0 and 0 <= test["germinated"] <= test["sown"]):
        yield "its germination test is impossible"


def validate(records):
    for record in records:
        for fault in _faults(record):
            raise CatalogueError(f"{record.get('id')}: {fault}")
    for name, count in Counter(record["id"] for record in records).items():
        if count > 1:
            raise CatalogueError(f"{name} is the id of {count} records")
