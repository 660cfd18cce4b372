import pytest

from lab import ROOT, bench, create, sign_in, trail
from lab.certificate import breaches, certificate
from lab.instruments import import_run


@pytest.fixture
def db():
    connection = create()
    trail.install(connection)
    sign_in(connection, "«staff[1]»", 400)
    for site in ("School kitchen", "Hill reservoir", "Works outlet"):
        bench.receive(connection, site)
    import_run(connection, (ROOT / "runs/spectrometer.csv").read_text().splitlines())
    return connection


def test_only_samples_are_imported(db):
    assert db.execute("SELECT value FROM results").fetchall() == [(12.4,), (0.25,), (None,)]


def test_nobody_approves_their_own_result(db):
    result = bench.enter(db, 1, "nitrate", 31)
    with pytest.raises(bench.BenchError):
        bench.approve(db, result)
    sign_in(db, "«staff[2]»", 450)
    bench.approve(db, result)
    assert certificate(db, 1)[1:] == ["lead: to follow", "nitrate: 31 mg/l"]


def test_a_breach_is_reported_once_approved(db):
    assert breaches(db) == []
    bench.approve(db, 1)
    assert breaches(db) == [("School kitchen", "lead", 12.4)]


def test_a_discarded_result_leaves_the_certificate(db):
    bench.discard(db, 2)
    assert certificate(db, 2)[1:] == []
