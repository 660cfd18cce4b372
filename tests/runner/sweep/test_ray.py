import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.runner.sweep.players import outcomes
from tests.support.sweeps import ROOT, results

OWN_NAMESPACES = ["unshare", "--net", "--pid", "--fork", "--mount-proc", "--kill-child"]


def can_run():
    has_postgres = any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return find_spec("ray") and os.geteuid() == 0 and has_postgres


@pytest.mark.docker
@pytest.mark.skipif(not can_run(), reason="needs Ray, root and PostgreSQL")
def test_ray_survives_a_killed_worker_tracks_each_job_once_and_stops_on_a_signal(here):
    scenario = [sys.executable, str(Path(__file__).with_name("ray_cluster.py"))]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    subprocess.run([*OWN_NAMESPACES, *scenario], env=environment, check=True, timeout=900)
    reports = json.loads((here / "report.json").read_text())
    assert list(reports) == ["dpbench", "teambench"]
    for benchmark, report in reports.items():
        assert (report["code"], report["nodes"]) == (0, 2), report["err"]
        assert "6 jobs: 6 ran" in report["out"]
        assert report["repeated_calls"] <= 4  # The killed worker's share of the calls in flight.
        assert outcomes(benchmark) == outcomes(f"local-{benchmark}")
        each_once = [[result["run_id"], "FINISHED"] for result in results(benchmark)]
        assert sorted(report["tracked"]) == sorted(each_once)
    for stop in json.loads((here / "stops.json").read_text()):
        assert (stop["code"], stop["calls"], stop["recorded"]) == (130, 6, 6), stop["err"]
        assert "3 unfinished. This start: 6 model calls" in stop["out"]
        assert "Traceback" not in stop["err"]
