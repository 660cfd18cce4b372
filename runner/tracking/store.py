"""Writing runs to MLflow so that each is there once, however often it is sent."""

import os
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from filelock import FileLock

from generators.digest import digest
from runner.job import Tracked
from runner.trace import journal_trace
from runner.tracking.bulk import Bulk, Point
from runner.tracking.contents import ORDER, Contents, in_order, milliseconds
from runner.tracking.moved import follow_move
from runner.tracking.traces import Traces
from runner.tracking.views import note_tag, view_page, view_tag

_RUN_ID, _REPLACED, _TRACES = "coordbench.run_id", "coordbench.replaced", "coordbench.traces"
_CHECKED = "coordbench.checked"


def quiet_mlflow() -> None:
    """Call this before MLflow is imported."""
    for name, value in {
        "MLFLOW_DISABLE_TELEMETRY": "true",
        "MLFLOW_MODEL_CATALOG_URI": "",
        "MLFLOW_LOGGING_LEVEL": "ERROR",
        "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
        "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
        "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "2",
        "MLFLOW_HTTP_REQUEST_TIMEOUT": "20",
    }.items():
        os.environ.setdefault(name, value)


class Store:
    def __init__(self, uri: str, experiment: str, all_traces: bool = False) -> None:
        quiet_mlflow()
        from mlflow import MlflowClient

        # Processes that create the store, an experiment or a run together collide.
        self.lock = FileLock(_lock_path(uri))
        self._uri, self.traced = uri, "all" if all_traces else "first"
        with self.lock:
            self.client = MlflowClient(uri)
            found = self._open(experiment)
            self.experiment, self._tags = found.experiment_id, dict(found.tags)
            self._traces, self._created = Traces(uri, self.experiment), found.creation_time or 0
            self._bulk = Bulk(uri)
            if self._bulk.engine:
                follow_move(uri, self._bulk.engine, found)
            if self._tags.get(_CHECKED) != (changed := str(found.last_update_time)):
                self._drop_duplicates()
                self._set_tag(_CHECKED, changed)
        self.key = digest([uri, self.experiment, found.creation_time, changed])[:16]
        """Changes when the store is moved or made again, and when the experiment is restored."""

    def show(self, results: str) -> None:
        """Put a Markdown table where the experiment opens."""
        with self.lock:
            self._tags |= self.client.get_experiment(self.experiment).tags
            self._set_tag(*note_tag(self.experiment, self._tags, results))

    def log(self, contents: Contents, parent: Callable[[], str]) -> bool:
        """Whether anything had to be written. A newer result replaces an older one."""
        with self.lock, tempfile.TemporaryDirectory() as artifacts:
            benchmark = contents.result.benchmark
            self._set_tag(*view_tag(benchmark, contents.columns, self._tags, self._created))
            self._set_tag(*note_tag(self.experiment, self._tags))
            runs = self.find(_RUN_ID, contents.result.run_id)
            finished = milliseconds(contents.result.finished)
            if any(_is_active(run) and (run.info.end_time or 0) > finished for run in runs):
                return False  # This folder is a copy of the run as it once was.
            run = next(filter(contents.is_held_by, runs), None)
            for other in (one for one in runs if one is not run and _is_active(one)):
                self._retire(other.info.run_id)
            if run and not _is_active(run):
                self.client.restore_run(run.info.run_id)
            gather = cache(lambda: contents.gather(Path(artifacts)))
            if run and run.info.status != "RUNNING":
                return self._update(run, contents, gather) or not _is_active(run)
            self._write(run, contents, gather(), artifacts, parent)  # A writer may have died in it.
        return True

    def check(self) -> None:
        """Raises if the store takes no writes, which tells its fault from that of one run."""
        self.client.set_experiment_tag(self.experiment, _CHECKED, self._tags[_CHECKED])

    def page(self, benchmark: str) -> str:
        """Where the UI compares a benchmark's runs."""
        return view_page(self.experiment, benchmark)

    def find(self, tag: str, value: str) -> list[Any]:
        """Those that a user has deleted come last."""
        if not value.isalnum():
            raise ValueError(f"{value!r} is no id")
        runs = self._search(f"tags.`{tag}` = '{value}'")
        return sorted((r for r in runs if _REPLACED not in r.data.tags), key=_is_active)[::-1]

    def add(
        self,
        run_id: str,
        points: Sequence[Point] = (),
        time: int = 0,
        tags: Mapping[str, str] | None = None,
        params: Mapping[str, str] | None = None,
    ) -> None:
        from mlflow.entities import Metric, Param, RunTag

        self.client.log_batch(
            run_id,
            [Metric(name, float(value), time, step) for name, value, step in points],
            [Param(*pair) for pair in (params or {}).items()],
            [RunTag(*pair) for pair in (tags or {}).items()],
        )

    def _open(self, name: str) -> Any:
        found = self.client.get_experiment_by_name(name)
        if found is None:
            tags = {"mlflow.experimentKind": "custom_model_development"}
            return self.client.get_experiment(self.client.create_experiment(name, tags=tags))
        if found.lifecycle_stage == "deleted":
            self.client.restore_experiment(found.experiment_id)
            return self.client.get_experiment(found.experiment_id)
        return found

    def _search(self, condition: str) -> Iterator[Any]:
        from mlflow.entities import ViewType

        token = None
        while True:
            page = self.client.search_runs(
                [self.experiment], condition, ViewType.ALL, 200, page_token=token
            )
            yield from page
            if not (token := page.token):
                return

    def _drop_duplicates(self) -> None:
        """Restoring an experiment brings back every run, also those that newer ones replaced."""
        copies = sorted(
            (
                r.data.tags[_RUN_ID],
                _REPLACED not in r.data.tags,
                r.info.end_time or 0,
                r.info.run_id,
            )
            for r in filter(_is_active, self._search(f"tags.`{_RUN_ID}` != ''"))
        )
        newest = {ours: run_id for ours, is_current, _, run_id in copies if is_current}
        for ours, *_, run_id in copies:
            if newest.get(ours) != run_id:
                self._retire(run_id)

    def _retire(self, run_id: str) -> None:
        """The tag tells it from a run that a user has deleted."""
        self._traces.delete(run_id)
        self.client.set_tag(run_id, _REPLACED, "true")
        self.client.delete_run(run_id)

    def _set_tag(self, key: str, value: str) -> None:
        if self._tags.get(key) != value:
            self.client.set_experiment_tag(self.experiment, key, value)
            self._tags[key] = value

    def _write(
        self, run: Any, contents: Contents, tracked: Tracked, files: str, parent: Callable[[], str]
    ) -> None:
        """A run counts as whole once it has ended, so that comes last."""
        from mlflow.store.artifact.artifact_repository_registry import get_artifact_repository

        result, finished = contents.result, milliseconds(contents.result.finished)
        if run:
            self._traces.delete(run.info.run_id)
        else:
            tags = contents.tags | tracked.tags | contents.name_tags
            tags |= {"mlflow.parentRunId": parent()}
            run = self.client.create_run(self.experiment, milliseconds(result.started), tags)
        get_artifact_repository(run.info.artifact_uri, tracking_uri=self._uri).log_artifacts(files)
        points = [(name, value, 0) for name, value in contents.numbers.items()]
        for name, values in tracked.series.items():
            points += [(name, value, i) for i, value in enumerate(values) if value is not None]
        traced = {}
        try:
            traced = self._trace(run.info.run_id, contents, tracked, 0)
        finally:  # A run whose trace cannot be made is still worth having.
            rows = run.info.run_id, points, finished, traced, contents.params
            status = "FINISHED" if result.status == "ok" else "FAILED"
            if not self._bulk.end(*rows, status):
                self.add(*rows)
                self.client.set_terminated(run.info.run_id, status, finished)

    def _update(self, run: Any, contents: Contents, gather: Callable[[], Tracked]) -> bool:
        """Adds what a stored run lacks, such as a new metric. A user's own notes on it stay."""
        run_id, held, wanted = run.info.run_id, run.data.tags, contents.tags
        name = run.info.run_name
        is_ours = (
            held.get(ORDER) == in_order(name) if ORDER in held else name == contents.result.title
        )
        if is_ours and not set(contents.name.split()) < set(name.split()):
            wanted = wanted | contents.name_tags
        tags = {key: value for key, value in wanted.items() if held.get(key) != value}
        points = [(k, v, 0) for k, v in contents.numbers.items() if k not in run.data.metrics]
        self.add(run_id, points, milliseconds(contents.result.finished), tags)
        if held.get(_TRACES) in (self.traced, "all"):
            return bool(points or tags)
        self._traces.delete(run_id, keep := int(_TRACES in held))
        self.add(run_id, tags=self._trace(run_id, contents, gather(), keep))
        return True

    def _trace(
        self, run_id: str, contents: Contents, tracked: Tracked, skip: int
    ) -> dict[str, str]:
        """Gives the tag that says which traces the run has."""
        traces = [journal_trace(contents.folder)] if tracked.traces is None else tracked.traces
        for number, trace in islice(enumerate(traces), skip, None if self.traced == "all" else 1):
            self._traces.write(run_id, number, trace, contents.heading)
        return {_TRACES: self.traced}


def _is_active(run: Any) -> bool:
    return bool(run.info.lifecycle_stage == "active")


def _lock_path(uri: str) -> Path:
    if uri.startswith("sqlite:///"):
        return Path(uri.removeprefix("sqlite:///").partition("?")[0] + ".lock")
    return Path(tempfile.gettempdir(), f"coordbench-{digest([uri, str(Path.home())])[:16]}.lock")
