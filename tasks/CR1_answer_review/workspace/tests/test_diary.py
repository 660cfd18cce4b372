from datetime import datetime, timedelta

import pytest

from tanks.diary import Diary, NoTank
from tanks.display import board
from tanks.recharge import bill
from tanks.records import Request, Tank

NINE = datetime(2025, 10, 7, 9)
TANKS = [Tank("Flume", 900)]
MORNING = Request("«people[0]»", NINE, NINE + timedelta(hours=2), litres=200)


@pytest.fixture
def diary():
    return Diary(TANKS, notify=print)


def test_a_tank_is_not_booked_twice(diary):
    diary.book(MORNING)
    with pytest.raises(NoTank):
        diary.book(MORNING)


def test_a_series_repeats_weekly(diary):
    made = diary.book_weekly(MORNING, 3)
    assert [booking.request.start.day for booking in made] == [7, 14, 21]


def test_the_board_shows_the_day(diary):
    diary.book(MORNING)
    assert board(diary, NINE.date())[1].startswith("09:00-11:00 Flume")


def test_the_whole_tank_is_charged(diary):
    diary.book(MORNING)
    assert bill(diary, TANKS, NINE.date(), NINE.date()) == {"«people[0]»": 612}
