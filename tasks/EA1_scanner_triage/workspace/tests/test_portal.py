import pytest

from portal import BadRequest, reports
from portal.export import to_csv
from portal.web import after_login

FORM = {
    "ring": "«series|lower» 40417",
    "species": "Dunlin",
    "found_on": "2025-09-14",
    "lat": 53.5,
    "lon": 0.1,
    "finder": "«reviewer»",
}


@pytest.fixture
def db():
    db = reports.connect()
    reports.add(db, FORM)
    return db


def test_a_finder_sees_only_their_own_reports(db):
    reports.add(db, FORM | {"finder": "Somebody Else"})
    assert [report["ring"] for report in reports.search(db, "«reviewer»")] == ["«series»40417"]


def test_a_misread_ring_is_refused(db):
    with pytest.raises(BadRequest):
        reports.add(db, FORM | {"ring": "40417"})


def test_the_export_has_a_line_for_each_report(db):
    lines = to_csv(reports.search(db, "«reviewer»")).splitlines()
    assert lines[1] == "1,«series»40417,Dunlin,2025-09-14,53.5000,0.1000,«reviewer»,"


def test_login_returns_to_the_page_that_asked_for_it():
    assert after_login("/reports/7") == "/reports/7"
