import pytest

from lamps.fleet import Fleet
from lamps.gateway import Gateway


@pytest.fixture
def fleet():
    return Fleet.from_register("data/register.csv", golden="«major».0")


def test_flashes_share_a_broadcast_and_are_sent_once(fleet):
    gateway = Gateway(fleet, {"«major».11": "9f2c"})
    fleet.flash("L002", "«major».11", now=5)
    fleet.flash("L001", "«major».11", now=5)
    assert gateway.commands() == ["FLASH «major».11 9f2c L002,L001"]
    assert gateway.commands() == []


def test_nothing_is_sent_without_its_image(fleet):
    fleet.flash("L001", "«major».11", now=5)
    with pytest.raises(LookupError):
        Gateway(fleet, {}).commands()
