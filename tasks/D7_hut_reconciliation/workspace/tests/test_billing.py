from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from books.billing import Stay, bill, price
from books.ledger import Ledger, read_ledger

LEDGER = read_ledger(Path(__file__).parents[1] / "data")
SUMMER = Stay("M1", "Lake hut", "dormitory", date(2025, 7, 4), date(2025, 7, 6))


def test_each_night_is_charged():
    assert price(SUMMER) == 3600


def test_children_pay_half():
    assert price(replace(SUMMER, children=1)) == 5400


def test_firewood_starts_with_october():
    assert price(replace(SUMMER, arrived=date(2025, 9, 30), left=date(2025, 10, 2))) == 3900


def test_a_day_visit_is_not_a_stay():
    with pytest.raises(ValueError):
        price(replace(SUMMER, left=SUMMER.arrived))


def test_new_dues_fit_into_the_ledger():
    dues = bill(LEDGER, [SUMMER, SUMMER], date(2026, 1, 5))
    larger = Ledger(list(LEDGER.members.values()), [*LEDGER.dues.values(), *dues])
    assert list(larger.dues)[-2:] == ["D7", "D8"]
