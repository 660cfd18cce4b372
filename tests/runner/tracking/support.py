"""Reading an MLflow store as its user does."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

from mlflow import MlflowClient
from mlflow.tracing.client import TracingClient

from runner.tracking.location import tracking_uri
from tests.support.sweeps import wait_until

TINY = ("episodes=2", "max_timesteps=2")


def client():
    return MlflowClient(tracking_uri())


def runs(condition="tags.benchmark != ''", experiment="coordbench"):
    found = client().get_experiment_by_name(experiment)
    return client().search_runs([found.experiment_id], condition)


def parents():
    return runs("tags.`coordbench.sweep` != ''")


def traces(run=None):
    reader = TracingClient(tracking_uri())
    experiment, run_id = (run.info.experiment_id, run.info.run_id) if run else ("1", None)
    found = reader.search_traces(locations=[experiment], run_id=run_id, include_spans=False)
    return [reader.get_trace(trace.info.trace_id) for trace in found]


def below(trace, span=None):
    """The children of a span, or of the root, in the order of time."""
    spans = sorted(trace.data.spans, key=lambda one: one.start_time_ns)
    parent = span or next(one for one in spans if one.parent_id is None)
    return [one for one in spans if one.parent_id == parent.span_id]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serving(command, port, **options):
    """A server of this test's own, on loopback."""

    def listens():
        assert server.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    server = subprocess.Popen(list(map(str, command)), start_new_session=True, **quiet, **options)
    try:
        wait_until(listens)
        yield f"http://127.0.0.1:{port}"
    finally:
        os.killpg(server.pid, signal.SIGINT)
        server.wait()


def mlflow_ui(folder):
    port = free_port()
    command = [sys.executable, "-m", "mlflow", "ui", "--port", port, "--workers", 1]
    return serving(command, port, cwd=folder)
