import shutil

import pytest

from tests.runner.team.conftest import suite, team  # noqa: F401


@pytest.fixture
def new_store(here, empty_store, monkeypatch):
    monkeypatch.delenv("MLFLOW_EXPERIMENT_NAME", raising=False)
    return shutil.copy(empty_store, here / "mlflow.db")
