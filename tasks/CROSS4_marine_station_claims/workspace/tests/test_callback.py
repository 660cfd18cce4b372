import pytest

from bookings.accounts import Directory, Project
from bookings.trips import Diary, NotAllowed
from link.callback import handle

CLAIMS = {
    "urn:oid:0.9.2342.19200300.100.1.3": "«manager|lower»@«home»",
    "urn:oid:2.5.4.42": "«manager»",
    "urn:oid:2.5.4.4": "Okoro",
    "urn:oid:1.3.6.1.4.1.5923.1.1.1.9": ["staff@«home»"],
}


def ticket(issuer="https://idp.«home»/"):
    statements = [{"name": name, "value": value} for name, value in CLAIMS.items()]
    return dict(issuer=issuer, subject="1042", not_before=0, not_after=60, statements=statements)


@pytest.fixture
def directory():
    return Directory([Project("KELP", "«home»", boat_hours=40)])


def test_a_second_visit_finds_the_same_account(directory):
    first, second = (handle(directory, ticket(), now, []) for now in (1, 2))
    assert first[1]["account"] == second[1]["account"] == 1


def test_a_stale_ticket_makes_no_account(directory):
    assert handle(directory, ticket(), 60, [])[0] == 401
    assert not directory.accounts


def test_an_outsider_is_refused(directory):
    assert handle(directory, ticket("https://idp.example.com/"), 1, [])[0] == 403


def test_staff_cannot_book_a_boat(directory):
    handle(directory, ticket(), 1, [])
    with pytest.raises(NotAllowed):
        Diary(directory).book(directory.accounts[0], "KELP", 4)
