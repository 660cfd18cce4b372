import pytest

from studio.directory import Directory
from studio.door import Door
from studio.log import Log
from studio.schedule import Schedule
from studio.transmitter import Transmitter
from studio.web import post_sign_in

SCHEDULE = Schedule([("«presenters[0]»", 3600, 7200), ("«presenters[1]»", 7200, 9000)])
HOME = "203.0.113.9"


@pytest.fixture
def log():
    return Log()


@pytest.fixture
def door(log):
    directory = Directory(rounds=1)
    directory.add("«presenters[0]»", "long wave")
    return Door(directory, SCHEDULE, log, clock=lambda: 100)


def test_a_presenter_signs_in_by_address(door):
    answer = door.sign_in("«presenters[0]|title»@radio.test", "long wave", HOME, {})
    assert (answer.status, answer.presenter) == (200, "«presenters[0]»")


def test_patient_guessing_is_stopped(door):
    statuses = [door.sign_in("«presenters[0]»", "guess", HOME, {}).status for _ in range(30)]
    assert (statuses[0], statuses[-1]) == (401, 429)


def test_refusals_reach_the_summary(door, log):
    door.sign_in("admin", "admin", HOME, {})
    assert log.summary(since=0) == ["'admin': 1 refused, from 1 addresses"]


def test_the_next_presenter_may_start_early():
    transmitter = Transmitter(SCHEDULE, clock=lambda: 7150)
    transmitter.take("«presenters[1]»")
    assert transmitter.source() == "«presenters[1]»"


def test_nobody_takes_anothers_slot():
    with pytest.raises(PermissionError):
        Transmitter(SCHEDULE, clock=lambda: 4000).take("«presenters[1]»")


def test_slots_cannot_overlap():
    with pytest.raises(ValueError):
        Schedule([("a", 0, 100), ("b", 99, 200)])


def test_the_form_needs_both_fields(door, log):
    assert post_sign_in(door, "name=«presenters[0]»", HOME, {})[0] == 400
    assert log.attempts == []


def test_the_form_says_when_to_come_back(door):
    for _ in range(30):
        status, headers, text = post_sign_in(door, "name=«presenters[0]»&password=x", HOME, {})
    assert status == 429
    assert f"in {headers['retry-after']} seconds" in text
