from dataclasses import replace
from datetime import date

from extract.quality import findings
from extract.source import Patient, Source, Visit

PATIENT = Patient("P1", "Test", "Person", date(1980, 1, 1), "F", "ZA1 1XY")
VISIT = Visit("P1", date(2024, 1, 1), "G47.33", 20)


def found(patients, visits=()):
    return findings(Source(patients, list(visits), {"ZA1": 41200}))


def test_sound_records_give_no_findings():
    assert found([PATIENT], [VISIT]) == []


def test_doubles_are_found_whatever_their_case():
    double = replace(PATIENT, number="P2", family="PERSON")
    assert found([PATIENT, double]) == ["P1 and P2 have one name and birth date"]


def test_a_merged_double_is_no_finding():
    assert found([PATIENT, replace(PATIENT, number="P2", merged_into="P1")]) == []


def test_a_merge_across_birth_dates_is_doubtful():
    other = replace(PATIENT, number="P2", merged_into="P1", born=date(1990, 1, 1))
    assert "born on another day" in found([PATIENT, other])[0]


def test_a_visit_before_birth_is_impossible():
    assert "impossible age" in found([PATIENT], [replace(VISIT, day=date(1979, 1, 1))])[0]


def test_a_night_entered_twice_is_found():
    assert found([PATIENT], [VISIT, VISIT]) == ["P1 has 2 visits on 2024-01-01"]


def test_a_new_district_is_found():
    assert "district" in found([replace(PATIENT, postcode="ZC9 1XY")])[0]


def test_a_mistyped_ahi_is_found():
    assert found([PATIENT], [replace(VISIT, ahi=200)]) == ["P1 has an AHI of 200"]
