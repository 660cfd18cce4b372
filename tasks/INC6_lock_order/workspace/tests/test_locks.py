import json
from pathlib import Path

import pytest

from track.bench import Bench, Job
from track.locks import EXCLUSIVE, SHARED, LockError, LockTable
from track.runner import run_assays

NITRATE, ACIDITY = Job("nitrate-1", "2025-05-01", 30), Job("acidity-2", "2025-05-02", 30)


@pytest.fixture
def table():
    return LockTable(Bench(json.loads((Path(__file__).parents[1] / "bench.json").read_text())))


def test_an_instrument_passes_to_the_job_that_waits(table):
    assert table.request(NITRATE, [("balance", EXCLUSIVE)])
    assert not table.request(ACIDITY, [("balance", EXCLUSIVE)])
    assert table.waiting_for(ACIDITY) == "balance"
    table.release(NITRATE, "balance")
    assert table.held_by(ACIDITY) == {"balance": EXCLUSIVE}


def test_the_fridge_can_be_shared(table):
    assert all(table.request(job, [("fridge", SHARED)]) for job in (NITRATE, ACIDITY))


def test_an_unknown_instrument_is_refused(table):
    with pytest.raises(LockError):
        table.request(NITRATE, [("kettle", SHARED)])


def test_a_lone_assay_runs_to_its_end(table):
    steps = [["request", [["oven", SHARED]]], ["work", 3], ["release", "oven"]]
    assay = {"job": vars(NITRATE), "steps": steps}
    assert list(run_assays(table, [assay])) == [(5, "nitrate-1", "done")]
