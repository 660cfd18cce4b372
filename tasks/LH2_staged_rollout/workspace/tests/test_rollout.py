import pytest

from lamps.dashboard import by_street
from lamps.fleet import Fleet
from lamps.rollout import Rollout, RolloutError
from lamps.telemetry import Telemetry


@pytest.fixture
def fleet():
    return Fleet.from_register("data/register.csv", golden="«major».0")


def test_starting_flashes_the_new_version(fleet):
    Rollout(fleet, Telemetry(), "«major».11", [50, 100]).start(now=600)
    assert {flash.version for flash in fleet.outbox} == {"«major».11"}


def test_a_rollout_starts_once(fleet):
    rollout = Rollout(fleet, Telemetry(), "«major».11", [100])
    rollout.start(now=600)
    with pytest.raises(RolloutError):
        rollout.start(now=601)


def test_percents_must_reach_the_whole_fleet(fleet):
    with pytest.raises(RolloutError):
        Rollout(fleet, Telemetry(), "«major».11", [10, 50])


def test_dashboard_counts_by_street(fleet):
    streets = by_street(fleet, Telemetry.from_log("data/reports.log"))
    assert streets["Mill Lane"] == {"healthy": 2, "unheard": 1}
