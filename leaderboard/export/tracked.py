"""Runs from MLflow. The tags say where a run is; its result.json says what it came to."""

import os
import re
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from leaderboard.errors import LeaderboardError
from leaderboard.export.stored import FIRST_STEP, StoredRun
from leaderboard.folders import read_file

_QUIET = {
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "MLFLOW_LOGGING_LEVEL": "ERROR",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "2",
}
DOWNLOADS = 8


class _Listed(NamedTuple):
    run_id: str
    artifact_uri: str


def runs_in_mlflow(uri: str | None = None, experiment: str | None = None) -> list[StoredRun]:
    uri = uri or os.environ.get("MLFLOW_TRACKING_URI") or "sqlite:///mlflow.db"
    name = _without_password(uri)
    if uri.startswith("sqlite:///"):
        file = Path(uri.removeprefix("sqlite:///").partition("?")[0])
        if not file.is_file():  # MLflow would create it.
            raise LeaderboardError(f"there is no MLflow store at {file}.\n{FIRST_STEP}")
        uri = uri.replace(str(file), str(file.absolute()), 1)
    os.environ.update(_QUIET | {key: os.environ[key] for key in _QUIET.keys() & os.environ})
    from mlflow import MlflowClient

    try:
        client = MlflowClient(uri)
        with ThreadPoolExecutor(DOWNLOADS if uri.startswith("http") else 1) as pool:
            runs = list(pool.map(partial(_open, uri), _finished(client, experiment)))
    except LeaderboardError:
        raise
    except Exception as error:
        raise _failure(uri, error) from None
    if not runs:
        where = f"The experiment {experiment} in " if experiment else ""
        raise LeaderboardError(
            f"{where}MLflow at {name} holds no run.\n{FIRST_STEP}\n"
            "To fill it from run folders: python -m runner.tracking outputs"
        )
    return runs


def _finished(client: Any, experiment: str | None) -> Iterator[_Listed]:
    found = _pages(client.search_experiments)
    ids = [each.experiment_id for each in found if experiment in (None, each.name)]
    ours = "tags.`coordbench.run_id` != '' and attributes.status != 'RUNNING'"
    if ids:
        for run in _pages(partial(client.search_runs, ids, ours)):
            yield _Listed(run.info.run_id, run.info.artifact_uri)


def _pages(search: Any) -> Iterator[Any]:
    page = search(max_results=1000)
    yield from page
    while page.token:
        page = search(max_results=1000, page_token=page.token)
        yield from page


def _open(uri: str, info: _Listed) -> StoredRun:
    root, place = urlsplit(info.artifact_uri), f"the MLflow run {info.run_id}"
    if root.scheme not in ("", "file"):
        return StoredRun.open(place, partial(_download, uri, info.artifact_uri))
    folder = Path(url2pathname(root.path) if root.scheme else info.artifact_uri)
    if not folder.is_dir():
        raise LeaderboardError(
            f"the artifacts of {place} are not at {folder}.\n"
            "Export from the run folders instead: python -m leaderboard export outputs --out DIR"
        )
    return StoredRun.open(place, partial(read_file, folder))


def _download(uri: str, root: str, name: str) -> bytes | None:
    from mlflow.store.artifact.artifact_repository_registry import get_artifact_repository

    try:
        repository = get_artifact_repository(root, tracking_uri=uri)
        with tempfile.TemporaryDirectory() as folder:
            try:
                return Path(repository.download_artifacts(name, folder)).read_bytes()
            except Exception:
                if any(file.path == name for file in repository.list_artifacts()):
                    raise
                return None
    except Exception as error:
        raise _failure(uri, error) from None


def _failure(uri: str, error: Exception) -> LeaderboardError:
    cause = _without_password(" ".join(str(error).split()))[:300]
    return LeaderboardError(
        f"MLflow at {_without_password(uri)} failed: {cause}\n"
        "Try again, or export from the run folders: python -m leaderboard export outputs --out DIR"
    )


def _without_password(text: str) -> str:
    return re.sub(r"(?<=://)[^/\s@]+(?=@)", "[hidden]", text)
