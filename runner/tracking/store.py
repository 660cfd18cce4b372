"""Writing runs to MLflow so that each is there once, however often it is sent."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from filelock import FileLock

from generators.digest import digest
from leaderboard.folders import CONFIG, RESULT
from leaderboard.metrics.metric import declared_in
from runner.errors import UserError
from runner.job import Job, Tracked, job_type
from runner.simple import SimpleJob
from runner.store.flags import read_flags
from runner.store.headers import hide_headers_in
from runner.store.result import Result
from runner.tracking.views import view_page, view_tag

_LONGEST_PARAMETER = 6000


@dataclass(frozen=True)
class Sweep:
    """The parent run. A sweep that is resumed finds its parent again by `key`."""

    key: str
    name: str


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
    def __init__(self, uri: str, experiment: str) -> None:
        quiet_mlflow()
        from mlflow import MlflowClient

        # Processes that create the store, an experiment or a run together collide.
        self._lock = FileLock(_lock_path(uri))
        self._parents: dict[str, str] = {}
        with self._lock:
            self._client = MlflowClient(uri)
            found = self._client.get_experiment_by_name(experiment)
            if found is None:
                # Without this tag the UI opens on traces, and not on the table of runs.
                tags = {"mlflow.experimentKind": "custom_model_development"}
                found = self._client.get_experiment(
                    self._client.create_experiment(experiment, tags=tags)
                )
            elif found.lifecycle_stage == "deleted":
                self._client.restore_experiment(found.experiment_id)
        self._experiment = found.experiment_id
        self._tags = dict(found.tags)
        self.key = digest([uri, found.experiment_id, found.creation_time])[:16]
        """Changes when the store is deleted and made again."""

    def log(self, folder: Path, result: Result, sweep: Sweep) -> bool:
        """Whether anything had to be written. A newer result replaces an older one."""
        with self._lock:
            self._save_view(result)
            run_id = None
            for run in self._find("coordbench.run_id", result.run_id):
                is_whole = run.info.status != "RUNNING"
                if is_whole and run.info.end_time > _milliseconds(result.finished):
                    return False  # This folder is a copy of the run as it once was.
                if not _holds(run, result) or run_id:
                    self._client.delete_run(run.info.run_id)
                elif is_whole:
                    return self._add_metrics(run, result) | self._tag(run, folder, result)
                else:
                    run_id = run.info.run_id  # A writer died halfway through it.
            with tempfile.TemporaryDirectory() as artifacts:
                tracked = _gather(folder, result, Path(artifacts))
                run_id = run_id or self._create(folder, result, sweep, tracked)
                self._fill(run_id, result, tracked)
                self._client.log_artifacts(run_id, artifacts)
            status = "FINISHED" if result.status == "ok" else "FAILED"
            self._client.set_terminated(run_id, status, _milliseconds(result.finished))
        return True

    def page(self, benchmark: str) -> str:
        """Where the UI compares a benchmark's runs."""
        return view_page(self._experiment, benchmark)

    def close(self) -> None:
        for run_id in self._parents.values():
            self._client.set_terminated(run_id)

    def _save_view(self, result: Result) -> None:
        metrics = benchmark_of(result.benchmark).metrics or declared_in(dict(result))
        key, view = view_tag(result.benchmark, metrics)
        if self._tags.get(key) != view:
            self._client.set_experiment_tag(self._experiment, key, view)
            self._tags[key] = view

    def _add_metrics(self, run: Any, result: Result) -> bool:
        """Those that were declared after the run was logged."""
        lacking = {k: value for k, value in _numbers(result).items() if k not in run.data.metrics}
        for name, value in lacking.items():
            self._client.log_metric(run.info.run_id, name, value)
        return bool(lacking)

    def _tag(self, run: Any, folder: Path, result: Result) -> bool:
        """Adds what a run of format 1 was stored without. A user's own notes on it stay."""
        if run.data.tags["coordbench.result"] == result_version(result):
            return False
        flags = _flag_tags(folder, result)
        for key, value in (flags | {"coordbench.result": result_version(result)}).items():
            self._client.set_tag(run.info.run_id, key, value)
        return bool(flags)

    def _find(self, tag: str, value: str) -> Any:
        if not value.isalnum():
            raise ValueError(f"{value!r} is no id")
        return self._client.search_runs([self._experiment], f"tags.`{tag}` = '{value}'")

    def _parent(self, sweep: Sweep, started: int) -> str:
        if sweep.key not in self._parents:
            tags = {"coordbench.sweep": sweep.key}
            runs = self._find("coordbench.sweep", sweep.key) or [
                self._client.create_run(self._experiment, started, tags, sweep.name)
            ]
            self._parents[sweep.key] = runs[0].info.run_id
        return self._parents[sweep.key]

    def _create(self, folder: Path, result: Result, sweep: Sweep, tracked: Tracked) -> str:
        started = _milliseconds(result.started)
        tags = {
            "mlflow.parentRunId": self._parent(sweep, started),
            "coordbench.run_id": result.run_id,
            "coordbench.result": result_version(result),
            "coordbench.format_version": str(result.format_version),
            "coordbench.folder": str(folder.absolute()),
            "benchmark": result.benchmark,
            "status": result.status,
            "agent_kind": result.agent_kind,
            **({"error": result.error[:4000]} if result.error else {}),
            **({"notes": "\n".join(result.notes)[:4000]} if result.notes else {}),
            **({"cause": result.cause} if result.cause else {}),
            **_flag_tags(folder, result),
            **tracked.tags,
        }
        run = self._client.create_run(self._experiment, started, tags, result.title[:250])
        return str(run.info.run_id)

    def _fill(self, run_id: str, result: Result, tracked: Tracked) -> None:
        from mlflow.entities import Metric, Param

        points = [(name, value, 0) for name, value in _numbers(result).items()]
        for name, values in tracked.series.items():
            points += [(name, value, i) for i, value in enumerate(values) if value is not None]
        time = _milliseconds(result.finished)
        settings = dict(_flat(result.config)) | {
            "model": result.agent,
            "condition": result.condition,
            "attempt": result.attempt,
        }
        self._client.log_batch(
            run_id,
            metrics=[Metric(name, float(value), time, step) for name, value, step in points],
            params=[Param(key, str(value)[:_LONGEST_PARAMETER]) for key, value in settings.items()],
        )


def benchmark_of(name: str) -> type[Job[Any]]:
    """A run of a benchmark that this process cannot load is logged from its own files."""
    try:
        return job_type(name)
    except UserError:
        return SimpleJob


def _numbers(result: Result) -> dict[str, float]:
    declared = benchmark_of(result.benchmark).figures(result) if result.status == "ok" else {}
    numbers = {k: v for k, v in _flat(declared | result.metrics) if isinstance(v, int | float)}
    for name, interval in result.intervals.items():
        numbers |= {f"{name}_ci_{end}": interval[end] for end in ("low", "high")}
    return numbers


def result_version(result: Result) -> str:
    """Also changes when a label or a price is corrected."""
    stored = [result.run_id, result.status, result.finished, result.config, result.metrics]
    return digest([*stored, result.agent])[:16]


def _holds(run: Any, result: Result) -> bool:
    """A run that was stored in format 1 is tagged with less, so its name and cost are compared."""
    tag, data = run.data.tags.get("coordbench.result"), run.data
    if tag != digest([result.run_id, result.status, result.finished])[:16]:
        return bool(tag == result_version(result))
    stored = data.params.get("model"), data.metrics.get("total_cost_usd")
    return stored == (result.agent, result.metrics.get("total_cost_usd"))


def _flag_tags(folder: Path, result: Result) -> dict[str, str]:
    flags = read_flags(folder, result)
    return {"flagged": ", ".join(flags)} if flags else {}


def _gather(folder: Path, result: Result, artifacts: Path) -> Tracked:
    for name in (CONFIG, RESULT):
        shutil.copyfile(folder / name, artifacts / name)
    tracked = benchmark_of(result.benchmark).track(folder, result, artifacts)
    hide_headers_in(artifacts)
    return tracked


def _flat(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in values.items():
        name = prefix + "".join(c if c.isalnum() or c in "_-" else "_" for c in str(key))
        if isinstance(value, Mapping):
            yield from _flat(value, f"{name}.")
        elif value is not None:
            yield name, value


def _milliseconds(moment: str) -> int:
    return int(datetime.fromisoformat(moment).timestamp() * 1000)


def _lock_path(uri: str) -> Path:
    if uri.startswith("sqlite:///"):
        return Path(uri.removeprefix("sqlite:///").partition("?")[0] + ".lock")
    return Path(tempfile.gettempdir(), f"coordbench-{digest([uri, str(Path.home())])[:16]}.lock")
