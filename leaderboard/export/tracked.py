"""Runs from MLflow. The tags say where a run is; its result.json says what it came to."""

import os
import re
import sys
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
from leaderboard.text import one_line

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
    """Names the runs that are left out, unless a newer copy stands in for them."""
    from mlflow.entities import ViewType

    experiments = _pages(partial(client.search_experiments, ViewType.ALL))
    ids = [each.experiment_id for each in experiments if experiment in (None, each.name)]
    ours = "tags.`coordbench.run_id` != '' and attributes.status != 'RUNNING'"
    kept, deleted = set(), {}
    for run in _pages(partial(client.search_runs, ids, ours, ViewType.ALL)) if ids else ():
        info, tags = run.info, run.data.tags
        if "coordbench.replaced" in tags:
            continue
        if info.lifecycle_stage == "active":
            kept.add(tags["coordbench.run_id"])
            yield _Listed(info.run_id, info.artifact_uri)
        else:
            deleted[tags["coordbench.run_id"]] = f"{info.run_name} (MLflow run {info.run_id})"
    if lacking := [name for run_id, name in deleted.items() if run_id not in kept]:
        for name in sorted(lacking):
            print(
                one_line(f"warning: left out, as it was deleted in MLflow: {name}"), file=sys.stderr
            )
        print("To have every run, restore those, or read the run folders.", file=sys.stderr)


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
    homes = [Path(uri.removeprefix("sqlite:///")).parent] * uri.startswith("sqlite:///") + [Path()]
    moved = (home.joinpath(*folder.parts[-4:]) for home in homes)  # mlruns/N/RUN/artifacts
    if not (folder := next(filter(Path.is_dir, moved), folder)).is_dir():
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
