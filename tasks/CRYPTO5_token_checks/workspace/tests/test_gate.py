import pytest

from gate.bulletin import Bulletin, Key
from gate.machine import Machine
from gate.manifest import manifest
from gate.turnstile import Turnstile

NOW = 1_750_000_000
GATE = "north/«pier»"
KEY = Key("machine-1", "HS256", bytes(range(32)))


@pytest.fixture
def turnstile():
    return Turnstile(Bulletin(NOW, [KEY], {}), GATE, places=2)


@pytest.fixture
def machine():
    return Machine(KEY, GATE)


def test_a_pass_boards_once(turnstile, machine):
    token = machine.sell("foot", NOW)
    assert [turnstile.scan(token, NOW + 60)[0] for _ in range(2)] == [True, False]


def test_a_full_boat_takes_no_more(turnstile, machine):
    scans = [turnstile.scan(machine.sell(fare, NOW), NOW) for fare in ("car", "foot", "foot")]
    assert scans[2] == (False, "This sailing is full")
    assert manifest(turnstile.sail()) == "2 on board (1 car, 1 foot), 5 m of deck"


def test_last_weeks_pass_has_run_out(turnstile, machine):
    assert turnstile.scan(machine.sell("foot", NOW - 7 * 86400), NOW)[1] == "This pass has run out"


def test_another_machines_key_is_not_ours(turnstile):
    token = Machine(Key(KEY.id, "HS256", bytes(32)), GATE).sell("foot", NOW)
    assert turnstile.scan(token, NOW) == (False, "Please see the purser")


def test_a_short_key_spoils_the_bulletin():
    with pytest.raises(ValueError):
        Bulletin.from_json({"fetched": NOW, "keys": [{"kid": "a", "alg": "HS256", "k": "AAAA"}]})
