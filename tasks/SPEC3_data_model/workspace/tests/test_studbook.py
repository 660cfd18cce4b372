from pathlib import Path

import pytest

from studbook import create, office, pedigree


@pytest.fixture
def db():
    book = create(":memory:")
    book.executescript(Path("sample.sql").read_text())
    return book


def test_a_foal_appears_in_the_printed_book(db):
    foal = office.register_foal(db, "Gale", "F", "2011-05-09", breeder=2, sire=3, dam=4)
    row = db.execute("SELECT * FROM printed_book WHERE id = ?", (foal,)).fetchone()
    assert (row["full_name"], row["sire"]) == ("«studs[1]» Gale", "Squall")


def test_an_unknown_breeder_is_refused(db):
    with pytest.raises(office.Refused):
        office.register_foal(db, "Gale", "F", "2011-05-09", breeder=99)


def test_the_foal_of_half_siblings_is_inbred(db):
    assert pedigree.inbreeding(db, 5) == 0.125


def test_the_chart_shows_gaps(db):
    assert pedigree.chart(db, 4, generations=1)[-1].strip() == "unknown"
