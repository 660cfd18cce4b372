import csv
from dataclasses import dataclass
from datetime import date
from pathlib import Path


class SourceError(Exception):
    """The export cannot be trusted. Messages give record numbers, and never names."""


@dataclass(frozen=True)
class Patient:
    number: str
    given: str
    family: str
    born: date
    sex: str
    postcode: str
    merged_into: str | None = None
    withdrew: date | None = None


@dataclass(frozen=True)
class Visit:
    number: str
    day: date
    diagnosis: str
    ahi: int
    note: str = ""


class Source:
    def __init__(self, patients, visits, populations):
        self.patients = {patient.number: patient for patient in patients}
        self.visits = visits
        self.populations = populations  # By district. New districts can be missing.
        if len(self.patients) < len(patients):
            raise SourceError("a record number is used twice")
        mentioned = {visit.number for visit in visits} | {p.merged_into for p in patients if p.merged_into}
        if unknown := mentioned - self.patients.keys():
            raise SourceError(f"there is no record {min(unknown)}")


def _read(path, make):
    with path.open(newline="", encoding="utf-8") as file:
        reader = csv.reader(file)
        next(reader, None)
        try:
            return [make(*row) for row in reader]
        except (TypeError, ValueError):
            raise SourceError(f"{path.name}, line {reader.line_num} cannot be read") from None


def _patient(number, given, family, born, sex, postcode, merged_into, withdrew):
    withdrew = date.fromisoformat(withdrew) if withdrew else None
    return Patient(number, given, family, date.fromisoformat(born), sex, postcode, merged_into or None, withdrew)


def _visit(number, day, diagnosis, ahi, note):
    return Visit(number, date.fromisoformat(day), diagnosis, int(ahi), note)


def read_source(folder):
    folder = Path(folder)
    return Source(
        _read(folder / "patients.csv", _patient),
        _read(folder / "visits.csv", _visit),
        dict(_read(folder / "districts.csv", lambda name, count: (name, int(count)))),
    )
