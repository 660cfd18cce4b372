from datetime import date

from watch import report, visits
from watch.triage import Finding

THURSDAY = date(2025, 3, 13)


def finding(day, upgrade="1.0.1", severity="high"):
    return Finding("REG-1", "videoloop", "1.0.0", severity, upgrade, date(2025, 3, day))


def test_the_third_kiosk_waits_for_monday():
    found = {"space": [finding(15)], "body": [finding(13)], "steam": [finding(14)]}
    planned = [(visit.day.day, visit.kiosk, visit.late) for visit in visits.plan(found, THURSDAY)]
    assert planned == [(13, "body", False), (13, "steam", False), (17, "space", True)]


def test_no_fix_means_no_visit():
    assert visits.plan({"space": [finding(15, upgrade=None)]}, THURSDAY) == []


def test_the_subject_names_the_worst():
    found = {"space": [finding(15, severity="medium"), finding(15, severity="critical")]}
    assert report.subject(found) == "Kiosks: 2 to look at, the worst critical"
    assert report.subject({"space": []}) == "Kiosks: nothing to do"


def test_an_overdue_finding_stands_out():
    assert "OVERDUE since 2025-03-12" in report.body({"space": [finding(12)]}, [], THURSDAY)
