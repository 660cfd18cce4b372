import pytest

from shunt.estate import Estate
from shunt.journal import Journal


@pytest.fixture
def estate():
    return Estate(
        {
            "values": {"config": {"displays.lines": 4}, "deploy": {"displays": 7}},
            "builds": {"displays": [{"build": 7}, {"build": 8}]},
        }
    )


@pytest.fixture
def journal():
    return Journal()


@pytest.fixture
def manifest():
    return {
        "name": "r1",
        "steps": [
            {"kind": "config", "service": "displays", "target": "displays.lines", "after": 6},
            {"kind": "deploy", "service": "displays", "target": "displays", "after": 8},
        ],
    }
