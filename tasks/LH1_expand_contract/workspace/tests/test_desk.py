"""The desk and the export have to work until the last stage."""

import io
import sqlite3
from pathlib import Path

import pytest

import desk
import export
import migrate


@pytest.fixture(params=[2, 3, 4])
def db(request):
    connection = sqlite3.connect(":memory:", isolation_level=None)
    for number, path in migrate.pending(connection, request.param):
        migrate.apply(connection, number, path)
        if number == 2:
            connection.executescript(Path("sample.sql").read_text())
    return connection


def test_a_new_sheet_can_be_requested(db):
    barcode = desk.accession(db, "Carex limosa", "«curator»", "2024-06-01", "C14/2")
    desk.request(db, barcode, "visitor")
    assert desk.labels(db, "visitor") == [f"{barcode}  C14/2"]


def test_a_new_name_goes_to_the_portal(db):
    export.export(db, io.StringIO())
    desk.redetermine(db, "«prefix»000001", "Carex limosa")
    assert export.export(db, io.StringIO()) == 1
