from pathlib import Path

import pytest

from soil.advice import by_field
from soil.columns import SheetError, locate
from soil.sheet import clean

TIDY = (Path(__file__).parents[1] / "samples/tidy.csv").read_bytes()


def test_a_blank_measure_is_null():
    assert [sample["magnesium"] for sample in clean(TIDY)["samples"]] == [55, None, 102]


def test_a_lost_decimal_point_is_caught():
    assert clean(TIDY)["problems"] == [{"line": 5, "reason": "implausible"}]


def test_units_are_read_from_the_headings():
    columns = locate(["Lab ref", "Parcel", "Date", "pH", "P ppm", "K (mg/100ml)", "Mg"])
    assert (columns["phosphorus"].factor, columns["potassium"].factor) == (1, 10)


def test_a_sheet_needs_all_its_columns():
    with pytest.raises(SheetError, match="date"):
        clean(TIDY.replace(b"Date", b"When"))


def test_sour_fields_get_lime():
    assert by_field(clean(TIDY)["samples"])["«fields[1]»"]["lime t/ha"] == 5


def test_a_sample_needs_an_id():
    problems = clean(TIDY.replace(b"A-«sample»,", b","))["problems"]
    assert problems[0] == {"line": 2, "reason": "no_id"}
