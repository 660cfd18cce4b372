import pytest

from timing.board import standings
from timing.event import Event
from timing.laps import lap_times
from timing.reads import LogError, parse
from timing.splits import milestones

RUNNERS = [{"bib": n, "category": "W", "chips": [{"code": f"C{n}", "issued": 0}]} for n in (1, 2)]
EVENT = Event.from_json({"duration": 86400, "lap_m": «lap_m», "outages": [], "runners": RUNNERS})


def test_phantom_laps_are_fixed():
    reads = parse("BOOT main 1\nmain 1 C1 700 -50\nmain 1 C1 700 -50")
    assert lap_times(EVENT, reads, 1) == [700]


def test_the_first_to_finish_a_lap_leads():
    reads = parse("BOOT main 1\nmain 1 C2 690 -50\nmain 2 C1 700 -50")
    assert [row.bib for row in standings(EVENT, reads)] == [2, 1]


def test_a_read_needs_a_reader_that_has_started():
    with pytest.raises(LogError):
        parse("main 1 C1 700 -50")


def test_a_milestone_falls_at_the_end_of_a_lap():
    assert milestones([9000, 19000, 30000], 20000) == {"marathon": 30000}
