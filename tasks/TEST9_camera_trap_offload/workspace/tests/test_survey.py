from datetime import date

from traps.report import Report, slip
from traps.rounds import Camera, next_round
from traps.visits import visits


def test_a_burst_is_one_visit():
    names = ["20250314-021507-1.jpg", "20250314-021507-2.jpg", "20250314-040000-1.jpg"]
    assert [visit.pictures for visit in visits(names)] == [2, 1]


def test_a_camera_facing_a_waving_branch_comes_first():
    cameras = [Camera("quiet", date(2025, 3, 1), 4), Camera("branch", date(2025, 3, 1), 500)]
    assert next_round(cameras, date(2025, 3, 10)) == ["branch"]


def test_a_card_with_a_failure_is_held_back():
    assert slip("NORTH-3", Report(["a.jpg"], ["b.jpg"]))[-1] == "DO NOT REUSE THIS CARD"
