from types import SimpleNamespace

import pytest

from snow.cdn import PurgeQueue
from snow.runs import Runs
from snow.site import Site


@pytest.fixture
def hill():
    hill = SimpleNamespace(now=30_000, runs=Runs.from_csv("data/runs.csv"), cdn=PurgeQueue())
    hill.site = Site(hill.runs, lambda: hill.now, hill.cdn.add)
    return hill
