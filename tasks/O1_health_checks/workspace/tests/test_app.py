import json
from pathlib import Path

import pytest

from playhealth.app import make_app
from playhealth.config import read_supplies
from playhealth.engine import Engine
from playhealth.monitor import Monitor

CONFIG = json.loads((Path(__file__).parents[1] / "supplies.json").read_text())


def get(path, probe):
    monitor = Monitor(read_supplies(CONFIG), probe, lambda: 0)
    monitor.poll()
    statuses = []
    app = make_app(monitor, Engine(lambda: 0))
    body = b"".join(app({"PATH_INFO": path}, lambda status, _: statuses.append(status)))
    return statuses[0], body.decode()


@pytest.mark.parametrize("path", ["/livez", "/readyz"])
def test_a_sound_server_is_ok(path):
    status, body = get(path, lambda target: True)
    assert (status, json.loads(body)["status"]) == ("200 OK", "ok")


def test_a_server_that_reaches_nothing_is_not_ready():
    assert get("/readyz", lambda target: False)[0].startswith("503")


def test_failures_are_counted():
    assert '{target="met.«host»"} 1' in get("/metrics", lambda target: False)[1]


def test_a_supply_needs_a_target():
    with pytest.raises(ValueError):
        read_supplies({"supplies": [{"name": "jingles", "targets": []}]})
