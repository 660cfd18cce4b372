import pytest

from herd.parlour import daily_rows

MILKINGS = [
    "UK 101;09/04/2025 05:40;15,45",
    "UK 101;09/04/2025 16:10;10,3",
    "UK 101;10/04/2025 05:35;10,3",
]


def test_a_days_milkings_are_added_up():
    rows = daily_rows(MILKINGS)
    assert [(row["day"], row["litres"]) for row in rows] == [("2025-04-09", 25), ("2025-04-10", 10)]


def test_the_service_takes_the_rows(send):
    assert send("POST", "/yields", rows=daily_rows(MILKINGS)) == (200, {"stored": 2, "rejected": []})
    assert send("GET", "/dashboard")[1]["litres"] == 17.5


def test_a_broken_line_is_named():
    with pytest.raises(ValueError, match="line 4"):
        daily_rows([*MILKINGS, "UK 101;washdown"])
