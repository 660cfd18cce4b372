import csv
from dataclasses import dataclass
from pathlib import Path


class TableError(Exception):
    """A table is missing, or does not hold what it should."""


@dataclass(frozen=True)
class Tables:
    sheets: list[dict]
    sensitive: dict[str, dict]
    synonyms: dict[str, dict]
    collectors: dict[str, dict]
    counties: dict[str, dict]
    lenders: dict[str, dict]


def _rows(path):
    if not path.is_file():
        raise TableError(f"{path} is missing")
    with path.open(newline="", encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file, restval=""))
    if any(None in row for row in rows):
        raise TableError(f"{path} has a row with too many fields")
    return [{key: " ".join(value.split()) for key, value in row.items()} for row in rows]


def _by(key, path):
    table = {}
    for row in _rows(path):
        if table.setdefault(row[key], row) is not row:
            raise TableError(f"{path} lists {row[key]} twice")
    return table


def load(folder):
    folder = Path(folder)
    return Tables(
        sheets=list(_by("id", folder / "sheets.csv").values()),
        sensitive=_by("name", folder / "sensitive.csv"),
        synonyms=_by("old", folder / "synonyms.csv"),
        collectors=_by("name", folder / "collectors.csv"),
        counties=_by("name", folder / "counties.csv"),
        lenders=_by("name", folder / "lenders.csv"),
    )
