import csv
from pathlib import Path

import pytest

from release.bureau import tidy
from release.export import export
from release.quality import doubts
from release.tables import TableError, load

DATA = Path(__file__).parent.parent / "data"


def test_a_common_plant_keeps_its_position(tmp_path):
    export(DATA, tmp_path)
    first = next(csv.DictReader((tmp_path / "occurrences.csv").read_text().splitlines()))
    assert (first["lat"], first["lon"], first["blurred"]) == ("54.6312", "-2.3120", "no")


def test_typing_habits_are_tidied():
    sheet = tidy({"name": "BELLIS PERENNIS", "lat": "53,9", "lon": "", "remarks": ""})
    assert (sheet["name"], sheet["lat"]) == ("Bellis perennis", "53.9")


def test_a_lost_minus_sign_is_queried():
    tables = load(DATA)
    assert "sign" in next(doubts(tables.sheets[0] | {"lon": "2.3120"}, tables))


def test_a_missing_table_stops_the_export(tmp_path):
    with pytest.raises(TableError):
        export(tmp_path, tmp_path / "out")
