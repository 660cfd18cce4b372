import pytest

from race import radio, screen
from race.board import board
from race.db import create
from race.overdue import overdue


@pytest.fixture
def db():
    db = create()
    db.execute("INSERT INTO teams VALUES (12, '«people[1]»', 'open')")
    db.execute("INSERT INTO checkpoints VALUES ('Portage', 40), ('Finish', 200)")
    db.execute("INSERT INTO dogs VALUES ('A1', 12), ('A2', 12)")
    return db


def test_a_report_reaches_the_screen(db):
    radio.enter(db, "IN 12 Portage 0/05:30")
    radio.enter(db, "PEN 12 Portage 30")
    line = screen.draw(board(db, [12])).splitlines()[1]
    assert line.split() == ["12", "«people[1]»", "Portage", "0/05:30", "2", "30"]


def test_a_garbled_report_is_refused(db):
    with pytest.raises(ValueError):
        radio.enter(db, "IN 12 Porridge 0/05:30")


def test_a_silent_team_is_overdue_until_it_finishes(db):
    assert [row["bib"] for row in overdue(db, now=2000)] == [12]
    radio.enter(db, "IN 12 Finish 0/19:00")
    assert overdue(db, now=2000) == []
