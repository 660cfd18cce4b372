import sqlite3

import pytest

from inventory import fieldwork, migrate, reports


@pytest.fixture
def db():
    db = migrate.connect()
    migrate.apply(db)
    db.execute("INSERT INTO wards VALUES (1, 'Castle')")
    return db


@pytest.fixture
def lime(db):
    return fieldwork.plant(db, "a17", "Tilia cordata", "Mill Lane", 1)


def test_migrating_again_does_nothing(db):
    assert migrate.apply(db) == 3


def test_a_tag_is_used_once(db, lime):
    with pytest.raises(sqlite3.IntegrityError):
        fieldwork.plant(db, "A17 ", "Acer campestre", "Mill Lane", 1)


def test_an_inspection_takes_a_tree_off_the_list(db, lime):
    assert len(reports.due(db, "2025-06-01")) == 1
    fieldwork.inspect(db, lime, "2025-05-20", vigour=4, girth_cm=88)
    assert reports.due(db, "2025-06-01") == []
    assert reports.wards(db) == [("Castle", 1, 88)]


def test_a_poor_tree_gets_one_work_order(db, lime):
    for day in ("2025-05-20", "2025-05-27"):
        fieldwork.inspect(db, lime, day, vigour=1)
    assert db.execute("SELECT count(*) FROM work_orders").fetchone() == (1,)


def test_a_stump_is_not_inspected(db, lime):
    fieldwork.fell(db, lime, "2025-02-01")
    with pytest.raises(ValueError):
        fieldwork.inspect(db, lime, "2025-05-20", vigour=1)
