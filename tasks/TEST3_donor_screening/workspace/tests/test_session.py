from datetime import date
from pathlib import Path

from screening.register import Register
from screening.session import Session
from screening.slips import slip, tally

DAY = date(2025, 6, 2)


def session(screen):
    extract = Path("samples/extract.csv").read_text().splitlines()
    return Session(Register.from_extract(extract), DAY, beds=1, screen=screen)


def test_donors_take_the_bed_in_turn():
    van = session(lambda *_: set())
    van.arrive("d 1001", [150])
    van.arrive("D1002", [150])
    van.finish("D1001")
    assert van.giving == {"D1002"}
    assert van.upload() == ["D1001,whole,2025-06-02"]
    assert tally(van) == ["Units collected: 1", "Not finished: 1"]


def test_a_deferred_donor_is_told_why():
    van = session(lambda *_: {"AGE"})
    found = van.arrive("D1003", [150])
    assert "- You are outside our age range." in slip("D1003", DAY, found)
    assert not van.giving
