import json
import re
from pathlib import Path

from mlflow import MlflowClient


def logged(benchmark):
    """The benchmark's runs in the current folder's MLflow store, and the columns of its view."""
    client = MlflowClient(f"sqlite:///{Path('mlflow.db').absolute()}")
    experiment = client.get_experiment_by_name("coordbench")
    view = json.loads(json.loads(experiment.tags[f"mlflow.sharedViewState.{benchmark}"])["state"])
    runs = client.search_runs([experiment.experiment_id], view["searchFilter"])
    return [run.data.metrics for run in runs], view["selectedColumns"]


def page_text(path):
    return " ".join(re.sub(r"<[^>]+>", " ", Path(path).read_text()).split())
