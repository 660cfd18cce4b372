import pytest

from herd import base, office
from herd.service import Service


@pytest.fixture
def db():
    db = base.create()
    office.enrol_farm(db, "high", "High Fold", "dales")
    office.enrol_farm(db, "beck", "Beck Foot", "dales")
    office.add_member(db, "«farmers[0]|lower»", "high", "owner", "2019-04-01")
    return db


@pytest.fixture
def service(db):
    return Service(db, today=lambda: "2025-04-10")


@pytest.fixture
def send(service):
    def send(method, path, **body):
        return service.handle("«farmers[0]|lower»", method, path, {"x-farm": "high"}, body)

    send("POST", "/cows", tag="UK101", name="Bramble")
    return send
