import json
from pathlib import Path

import pytest

from barrage.site import Site


@pytest.fixture
def document():
    return json.loads((Path(__file__).parents[1] / "site.json").read_text())


@pytest.fixture
def site(document):
    return Site.from_json(document)
