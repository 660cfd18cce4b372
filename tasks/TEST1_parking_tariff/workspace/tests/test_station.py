from datetime import datetime, timedelta

import pytest

from carpark.engine import Engine
from carpark.model import CURRENT_RATES
from carpark.station import BarrierError, Station

MORNING = datetime(2025, 6, 2, 9, 0)


def test_a_car_frees_its_space_when_it_leaves():
    station = Station(Engine(CURRENT_RATES), spaces=1)
    station.enter("AB 12-CD", MORNING)
    with pytest.raises(BarrierError):
        station.enter("XY99Z", MORNING)
    price = station.leave("ab12cd", MORNING + timedelta(hours=2))
    assert (station.free_spaces, station.takings) == (1, price)


def test_a_car_without_a_ticket_cannot_leave_or_be_stamped():
    station = Station(Engine(CURRENT_RATES), spaces=1)
    with pytest.raises(BarrierError):
        station.leave("XY99Z", MORNING)
    with pytest.raises(BarrierError):
        station.stamp("XY99Z", 200)
