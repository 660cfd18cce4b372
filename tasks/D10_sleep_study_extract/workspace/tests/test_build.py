from dataclasses import replace
from datetime import date

import pytest

from extract import keys
from extract.build import build
from extract.people import completed_years, district
from extract.source import Source, SourceError, Visit
from extract.study import StudyError


def test_every_visit_has_its_person(source, study):
    extract = build(source, study, "test")
    assert {visit["person"] for visit in extract["visits"]} == {p["person"] for p in extract["people"]}


def test_visits_outside_the_period_are_left_out(source, study):
    early = replace(study, first_day=date(2001, 1, 1), last_day=date(2001, 12, 31))
    assert build(source, early, "test") == {"people": [], "visits": []}


def test_a_visit_needs_a_record():
    with pytest.raises(SourceError):
        Source([], [Visit("P1", date(2024, 1, 1), "G47.33", 12)], {})


def test_a_study_needs_a_period(study):
    with pytest.raises(StudyError):
        replace(study, last_day=date(1999, 1, 1))


def test_a_year_is_completed_on_the_birthday():
    assert [completed_years(date(1980, 6, 2), date(2020, 6, day)) for day in (1, 2)] == [39, 40]


def test_districts_are_found_without_the_space():
    assert district("za124xy") == "ZA12"


def test_tokens_depend_on_the_secret():
    assert keys.token("one", "x", "P1") != keys.token("two", "x", "P1")


def test_a_merge_needs_a_record_to_merge_into(source):
    stray = replace(source.patients["«patients[0][0]»"], merged_into="P0")
    with pytest.raises(SourceError, match="no record P0"):
        Source([stray], [], {})
