import pytest

from reelock.lan import Lan
from reelock.station import NotHeld

REEL = "harbour-1926/2"


@pytest.fixture
def lan():
    lan = Lan("grading", "dustbust")
    lan.stations["grading"].acquire(REEL, lan.now)
    lan.run(2)
    return lan


def test_a_saved_frame_can_be_loaded(lan):
    station = lan.stations["grading"]
    station.save(REEL, 1041, "scratch removed", lan.now)
    station.load(REEL, 1041, lan.now)
    lan.run(2)
    assert station.frames == {(REEL, 1041): "scratch removed"}


def test_a_taken_reel_is_denied(lan):
    other = lan.stations["dustbust"]
    other.acquire(REEL, lan.now)
    lan.run(2)
    with pytest.raises(NotHeld):
        other.save(REEL, 1, "dust removed", lan.now)


def test_a_released_reel_passes_on(lan):
    lan.stations["grading"].release(REEL, lan.now)
    lan.stations["dustbust"].acquire(REEL, lan.now)
    lan.run(2)
    assert lan.servers["leases"].board(lan.now) == {REEL: "dustbust"}
