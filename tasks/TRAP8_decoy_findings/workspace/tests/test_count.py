import pytest

from count import InputError
from count.election import Election
from count.engine import Count, count
from count.papers import latest, parse
from count.publish import anonymous_ballots
from count.reconcile import reconciliation
from count.sheet import sheet

NAMES = ["Ash", "Beck", "Crag"]
SETTINGS = {"title": "Test", "seats": 1, "candidates": NAMES, "withdrawn": [], "lots": NAMES}
ELECTION = Election.from_json(SETTINGS | {"roll_size": 10})


def papers(*marks):
    return parse("\n".join(f"G{n} 1/10/2025 {text}" for n, text in enumerate(marks)), NAMES)


def test_a_clear_favourite_wins():
    assert count(ELECTION, papers("Beck=1", "Beck=1", "Beck=1", "Ash=1")).elected == ["Beck"]


def test_an_excluded_candidates_ballots_move_on():
    lists = [["Ash"]] * 4 + [["Beck"]] * 3 + [["Crag", "Beck"]] * 2
    result = Count(ELECTION, lists, quota=500).finish()
    assert result.stages[1].totals == {"Ash": 400, "Beck": 500}


def test_a_second_paper_replaces_the_first():
    both = parse("G1 2/10/2025 Ash=1\nG1 3/10/2025 Beck=1", NAMES)
    assert [paper.marks for paper in latest(both)] == [{"Beck": 1}]


@pytest.mark.parametrize("marks", ["Dale=1", "Ash=0", "Ash=1 Ash=2", "Ash"])
def test_an_unreadable_line_stops_the_count(marks):
    with pytest.raises(InputError):
        papers(marks)


def test_the_lots_must_be_complete():
    with pytest.raises(InputError):
        Election.from_json(SETTINGS | {"roll_size": 10, "lots": ["Ash"]})


def test_the_sheet_shows_votes_to_two_places():
    lines = list(sheet(ELECTION, count(ELECTION, papers("Ash=1", "Ash=1"))))
    assert lines[4].split() == ["Ash", "2.00", "elected", "1"]


def test_a_blank_paper_is_accounted_for():
    lines = [line.split() for line in reconciliation(ELECTION, papers("", "Ash=1"))]
    assert ["blank", "1"] in lines


def test_published_ballots_name_no_grazier():
    lines = list(anonymous_ballots(ELECTION, papers("Crag=1 Ash=2", "Crag=1 Ash=2")))
    assert lines[:3] == ["3 1", "2 3 1 0", "0"]
