import pytest

from station import config, duty, frames
from station.flash import Flash
from station.provision import provision
from station.sealer import Sealer

KEYS = {1: bytes(range(32)), 4: bytes(range(1, 33))}
SAMPLE = {"time": 86400, "ice_mm": -12, "air_dc": -85, "battery_mv": 3310, "lake_drop_mm": 0}


class Modem(list):
    def send(self, frame):
        self.append(frames.split(frame))
        return True


@pytest.fixture
def flash():
    flash = Flash()
    provision(flash, KEYS)
    return flash


def test_two_clean_wake_ups_use_four_nonces(flash):
    modem = Modem()
    for _ in range(2):
        assert duty.wake(«station», KEYS, flash, SAMPLE, modem)
    assert len({frame.nonce for frame in modem}) == 4


def test_an_alarm_goes_first(flash):
    modem = Modem()
    duty.wake(«station», KEYS, flash, SAMPLE | {"lake_drop_mm": 900}, modem)
    assert modem[0].channel == config.ALARM


def test_a_long_payload_is_refused(flash):
    with pytest.raises(ValueError):
        Sealer(«station», KEYS, flash).seal(config.READINGS, bytes(config.MAX_PAYLOAD + 1))


def test_a_wake_up_without_power_reports_failure(flash):
    flash.powered = False
    assert not duty.wake(«station», KEYS, flash, SAMPLE, Modem())
