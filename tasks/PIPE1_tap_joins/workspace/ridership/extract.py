import csv
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path


class ExtractError(Exception):
    """A source is missing or damaged, so that no claim can be made from it."""


def _number(text):
    if not text.isdecimal():
        raise ValueError(f"{text!r} is not a card or vessel number")
«% block number %»
    return text
«% endblock %»


COLUMNS = {
    "taps": {"tap": str, "card": _number, "vessel": _number, "at": datetime.fromisoformat},
    "vessels": {"vessel": _number, "name": str, "home_route": str},
    "duties": {
        "vessel": _number,
        "route": str,
        "start": datetime.fromisoformat,
        "end": datetime.fromisoformat,
    },
    "departures": {"vessel": _number, "pier": str, "at": datetime.fromisoformat},
    "passes": {
        "card": _number,
        "class": str,
        "first_day": date.fromisoformat,
        "last_day": date.fromisoformat,
    },
}


@dataclass
class Sources:
    taps: list
    vessels: list
    duties: list
    departures: list
    passes: list


def _table(path, columns):
    if not path.exists():
        raise ExtractError(f"{path.name} is missing")
    with path.open(newline="", encoding="utf-8-sig") as file:
        reader = csv.DictReader(file, restval="")
        if missing := columns.keys() - set(reader.fieldnames or ()):
            raise ExtractError(f"{path.name} lacks {', '.join(sorted(missing))}")
        try:
            return [{name: read(row[name].strip()) for name, read in columns.items()} for row in reader]
        except ValueError as error:
            raise ExtractError(f"{path.name}, line {reader.line_num}: {error}") from error


def extract(folder):
    tables = {name: _table(Path(folder, f"{name}.csv"), cols) for name, cols in COLUMNS.items()}
    tables["taps"] = list({tap["tap"]: tap for tap in tables["taps"]}.values())
    return Sources(**tables)
