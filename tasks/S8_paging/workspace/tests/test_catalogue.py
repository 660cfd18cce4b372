import io

import pytest

from catalogue import create, editing
from catalogue.harvest import walk, write_finding_aid
from catalogue.listing import list_recordings
from catalogue.web import get_recordings


@pytest.fixture
def db():
    db = create()
    editing.add(db, "Gutting herring", "1974-03-02", 95, ["work/fishing"])
    editing.add(db, "The school bus", "1981-11-20", 40, ["childhood"])
    editing.add(db, "«volunteer»'s grandmother", "1969-07-14", 62, ["childhood", "work"])
    return db


def ids(page):
    return [item["id"] for item in page["items"]]


def test_pages_follow_one_another(db):
    first = list_recordings(db, limit=2)
    assert ids(first) == [3, 1]
    assert ids(list_recordings(db, limit=2, cursor=first["next"])) == [2]


def test_a_topic_includes_those_under_it(db):
    assert ids(list_recordings(db, topic="work")) == [3, 1]


def test_restricted_recordings_are_not_listed(db):
    editing.restrict(db, 3)
    assert [item["id"] for item in walk(db)] == [1, 2]


def test_a_merge_keeps_the_tags(db):
    editing.merge(db, duplicate=1, original=2)
    assert ids(list_recordings(db, topic="work/fishing")) == [2]


def test_a_minus_sorts_downwards_and_the_link_keeps_it(db):
    status, headers, page = get_recordings(db, "sort=-minutes&limit=1")
    assert (status, ids(page)) == (200, [1])
    assert "sort=-minutes" in headers["Link"]


@pytest.mark.parametrize("query", ["sort=title", "limit=many"])
def test_bad_queries_are_refused(db, query):
    assert get_recordings(db, query)[0] == 400


def test_the_finding_aid_has_a_line_for_each_recording(db):
    write_finding_aid(db, out := io.StringIO(), topic="work/fishing")
    assert out.getvalue().splitlines()[1:] == ["OH/00001,Gutting herring,1974-03-02,PT1H35M"]
