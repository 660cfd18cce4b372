from datetime import datetime, timedelta

import pytest

from carpark.engine import Engine
from carpark.model import Rates, Stay

HOURLY, CAP = «hourly», «cap»
OPENING = datetime(2025, 6, 2, 8, 0)


def stay(minutes, start=0, plate="AB12CD", **extras):
    entered = OPENING + timedelta(minutes=start)
    return Stay(plate, entered, entered + timedelta(minutes=minutes), **extras)


def last_price(*stays):
    engine = Engine(Rates(HOURLY, CAP))
    return [engine.charge(each) for each in stays][-1]


def test_short_stay_is_free_up_to_the_limit():
    assert last_price(stay(«free_minutes»)) == 0
    assert last_price(stay(«free_minutes + 1»)) == HOURLY


def test_quick_return_is_not_free():
    assert last_price(stay(60), stay(5, start=60 + «no_return_minutes»)) == HOURLY
    assert last_price(stay(60), stay(5, start=61 + «no_return_minutes»)) == 0


def test_another_car_is_not_a_return():
    assert last_price(stay(60), stay(5, start=70, plate="XY99Z")) == 0


def test_part_hour_is_rounded():
«% set last_of_two_hours = {"up": 120, "nearest": 149, "down": 179}[part_hour] %»
    assert last_price(stay(«last_of_two_hours»)) == 2 * HOURLY
    assert last_price(stay(«last_of_two_hours + 1»)) == 3 * HOURLY


def test_cap_covers_its_period():
    assert last_price(stay(48 * 60)) == «{"24_hours": 2, "calendar_day": 3, "whole_stay": 1}[cap_period]» * CAP


def test_voucher_and_cap_come_in_order():
    assert last_price(stay(12 * 60, voucher=100)) == «"CAP - 100" if voucher == "after_cap" else "CAP"»
    assert last_price(stay(60, voucher=HOURLY + 1)) == 0


def test_resident_pays_less():
    assert last_price(stay(5 * 60, permit=True)) == «{
      "free": "0", "half_price": "5 * HOURLY // 2", "two_hours_free": "3 * HOURLY",
    }[permit]»


def test_backwards_stay_is_refused():
    with pytest.raises(ValueError):
        last_price(stay(-1))
