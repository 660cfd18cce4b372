"""Faults in the patient system that would spoil an extract."""

import sys
from collections import Counter, defaultdict

from extract.people import completed_years, district
from extract.source import read_source

OLDEST = 115
HIGHEST_AHI = 160


def unmerged_doubles(source):
    alike = defaultdict(list)
    for patient in source.patients.values():
        if not patient.merged_into:
            alike[patient.given.casefold(), patient.family.casefold(), patient.born].append(patient.number)
    for numbers in alike.values():
        if len(numbers) > 1:
            yield f"{' and '.join(numbers)} have one name and birth date"


def doubtful_merges(source):
    for patient in source.patients.values():
        if patient.merged_into and source.patients[patient.merged_into].born != patient.born:
            yield f"{patient.number} is merged into {patient.merged_into}, who was born on another day"


def unknown_districts(source):
    for patient in source.patients.values():
        if district(patient.postcode) not in source.populations:
            yield f"{patient.number} lives in a district that we do not know"


def impossible_visits(source):
    for visit in source.visits:
        if not 0 <= completed_years(source.patients[visit.number].born, visit.day) <= OLDEST:
            yield f"{visit.number} has a visit at an impossible age"
        if not 0 <= visit.ahi <= HIGHEST_AHI:
            yield f"{visit.number} has an AHI of {visit.ahi}"


def repeated_nights(source):
    for (number, day), count in Counter((visit.number, visit.day) for visit in source.visits).items():
        if count > 1:
            yield f"{number} has {count} visits on {day}"


def findings(source):
    checks = (unmerged_doubles, doubtful_merges, unknown_districts, impossible_visits, repeated_nights)
    return [finding for check in checks for finding in check(source)]


if __name__ == "__main__":
    print("\n".join(findings(read_source(sys.argv[1]))) or "nothing found")
