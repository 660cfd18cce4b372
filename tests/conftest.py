import contextlib
import os

import pytest

from runner.cli import main
from runner.secrets import is_secret_name
from runner.tracking.store import quiet_mlflow
from tests.support.server import Server
from tests.support.sweeps import Finished

quiet_mlflow()
# An MLflow server imports LiteLLM, which would fetch its price list.
os.environ |= {"LITELLM_OFFLINE_MODE": "true", "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
# No test may reach a real provider or the developer's own store.
OWN_STORE = ("MLFLOW_TRACKING_URI", "MLFLOW_EXPERIMENT_NAME")
for name in list(os.environ):
    is_address = name.endswith(("_API_BASE", "_BASE_URL")) or name in OWN_STORE
    if is_address or is_secret_name(name):
        del os.environ[name]


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty current folder, and an environment that is put back afterwards."""
    monkeypatch.chdir(tmp_path)
    before = dict(os.environ)
    yield tmp_path
    for name in set(os.environ) - set(before):
        if name.startswith("COORDBENCH_") or is_secret_name(name):
            del os.environ[name]


@pytest.fixture
def sweep(here, capsys):
    """`python -m runner` in this process. MLflow is off unless the test turns it on."""

    def run(*args):
        code = main(["tracking=false", *map(str, args)])
        return Finished(code, *capsys.readouterr())

    return run


@pytest.fixture
def serve():
    with contextlib.ExitStack() as servers:
        yield lambda *args, **options: servers.enter_context(Server(*args, **options))


@pytest.fixture(scope="session")
def empty_store(tmp_path_factory):
    """A real MLflow database to copy: making one takes seconds."""
    from mlflow import MlflowClient

    path = tmp_path_factory.mktemp("store") / "mlflow.db"
    MlflowClient(f"sqlite:///{path}").search_experiments()
    return path
