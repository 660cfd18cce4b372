from pathlib import Path

import pytest

from cavelog.cave import Cave
from cavelog.debrief import printout
from cavelog.roster import read_roster


@pytest.fixture
def cave():
    return Cave(read_roster((Path(__file__).parents[1] / "roster.csv").read_text()))


def test_entries_reach_every_handset_once(cave):
    for name, text in [("advance", "Voice contact"), ("rigging", "Pitch two is rigged")]:
        cave.books[name].write(text)
        cave.now += 30
    cave.link_all()
    cave.link_all()
    for book in cave.books.values():
        assert [entry.id for entry in book.entries()] == ["advance:1", "rigging:1"]


def test_the_printout_lists_casualties(cave):
    cave.books["advance"].write("Found, cold", casualty="C1", condition="assisted")
    text = printout(cave.books["advance"])
    assert "10:00:00 advance:1: Found, cold" in text
    assert text.endswith("C1: assisted")


def test_a_report_needs_a_condition(cave):
    with pytest.raises(ValueError):
        cave.books["advance"].write("Found", casualty="C1")
