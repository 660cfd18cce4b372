from pathlib import Path

import pytest

from extract.source import read_source
from extract.study import read_study

ROOT = Path(__file__).parents[1]


@pytest.fixture
def source():
    return read_source(ROOT / "data")


@pytest.fixture
def study():
    return read_study(ROOT / "studies/cpap.json")
