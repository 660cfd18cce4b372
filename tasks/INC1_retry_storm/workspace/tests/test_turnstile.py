import pytest

from gatelink.wiring import Settings, build
from tests.fakes import Clock, Wire


def scan(*script):
    clock = Clock()
    wire = Wire(clock, script)
    turnstile, _ = build(wire, clock, Settings("chair-1", "north"))
    return turnstile.scan("A1"), [request["method"] for request in wire.sent]


def test_a_ride_is_recorded():
    assert scan({"zones": ["north"]}, 204) == ("open", ["GET", "POST"])


@pytest.mark.parametrize(
    ("answer", "shown"),
    [(404, "unknown_pass"), ({"zones": ["south"]}, "wrong_zone")],
)
def test_a_refusal_records_nothing(answer, shown):
    assert scan(answer) == (shown, ["GET"])
