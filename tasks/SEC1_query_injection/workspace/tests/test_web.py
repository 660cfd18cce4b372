import pytest

from catalogue import export, intake, store, web

FIELDS = ("taxon", "family", "collector", "year", "county", "locality")
RECORDS = [
    ("Carex nigra", "Cyperaceae", "«curator»", "1988", "Kerry", "Bog below the quarry"),
    ("Carex flacca", "Cyperaceae", "«curator»", "1988", "Clare", "Dune slack"),
    ("Orchis morio", "Orchidaceae", "Anon.", "1961", "Clare", "Behind the chapel"),
]


@pytest.fixture
def db():
    db = store.connect()
    intake.load(db, [dict(zip(FIELDS, record)) for record in RECORDS])
    db.execute("UPDATE taxa SET protected = 1 WHERE family = 'Orchidaceae'")
    return db


def ids(db, url):
    status, body = web.handle(db, url)
    assert status == 200
    return [sheet["id"] for sheet in body["sheets"]]


def test_search_and_sort(db):
    assert ids(db, "/sheets?taxon=carex&sort=taxon") == [2, 1]


def test_companions(db):
    assert ids(db, "/sheets/1/companions") == [2]


def test_a_protected_locality_is_not_printed(db):
    _, body = web.handle(db, "/labels?ids=3")
    assert "chapel" not in body["labels"][0]["text"]


def test_counties(db):
    _, body = web.handle(db, "/counties?family=Cyperaceae")
    assert body == {"counties": {"Clare": 1, "Kerry": 1}}


def test_a_bad_transcription_adds_nothing(db):
    good = dict(zip(FIELDS, RECORDS[0]))
    with pytest.raises(ValueError):
        intake.load(db, [good, good | {"year": "c. 1900"}])
    assert ids(db, "/sheets") == [1, 2, 3]


def test_the_export_starts_where_the_last_one_ended(db, tmp_path):
    with open(tmp_path / "atlas.tsv", "w") as out:
        assert export.export(db, out, after_id=2) == 3
    _, row = (tmp_path / "atlas.tsv").read_text().splitlines()
    assert row.split("\t")[:2] == ["3", "Orchis morio"]
