import pytest
from world import START, TODAY, World

from metrology import tickets, trust
from metrology.settlement import settle
from metrology.signing import FormatError


@pytest.fixture
def world():
    return World()


def objections(world, document):
    return tickets.check(document, world.trust(), TODAY).objections


def test_an_honest_ticket_passes(world):
    assert objections(world, world.document()) == []


def test_an_altered_weight_is_noticed(world):
    document = world.document()
    document["ticket"]["gross_kg"] += 2000
    assert objections(world, document) == ["the ticket is not signed by this bridge"]


def test_a_load_beyond_the_capacity_is_refused(world):
    assert "50000 kg" in objections(world, world.document(gross_kg=61_000))[0]


def test_a_withdrawn_bridge_is_refused(world):
    world.lab.withdraw(world.bridge.serial, START, "scrapped")
    assert objections(world, world.document()) == ["the bridge is not certified"]


def test_a_bridge_needs_its_laboratory(world):
    assert objections(world, world.document() | {"pool": []}) == ["the bridge is not certified"]


def test_a_ticket_is_paid_once(world):
    checked = tickets.check(world.document(), world.trust(), TODAY)
    totals, notes = settle([checked, checked])
    assert list(totals.values()) == [19_000]
    assert notes == ["«quarry» quarry no. 1 was handed in twice"]


def test_trust_survives_the_disk(world, tmp_path):
    trusted = world.trust()
    trust.save(trusted, tmp_path)
    assert trust.load(tmp_path) == trusted


def test_rubbish_is_a_format_error(world):
    with pytest.raises(FormatError):
        tickets.check({"ticket": {}}, world.trust(), TODAY)
