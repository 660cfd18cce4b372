from datetime import date

from traps.effort import Deployment, sighting_rates
from traps.visits import visits

MARCH = Deployment("NORTH-3", date(2025, 3, 1), date(2025, 3, 21))


def rate(*names):
    return sighting_rates([MARCH], [("NORTH-3", visit) for visit in visits(names)])["NORTH-3"]


def test_both_sides_of_midnight_are_one_night():
    assert rate("20250313-231000-1.jpg", "20250314-021507-1.jpg") == 5


def test_the_ranger_collecting_the_card_is_no_sighting():
    assert rate("20250321-140000-1.jpg") == 0
