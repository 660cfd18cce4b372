"""What MLflow holds of a run: its parameters, metrics, tags and artifacts."""

import math
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from generators.digest import digest
from leaderboard.folders import CONFIG, RESULT
from leaderboard.metrics.metric import COST, Metric, declared_in
from runner.errors import UserError
from runner.job import Job, Tracked, job_type
from runner.simple import SimpleJob
from runner.store.flags import read_flags
from runner.store.headers import hide_headers_in
from runner.store.result import Result
from runner.tracking.traces import Heading, storable

ORDER = "coordbench.order"
_SELF_EVIDENT = ("task", "model", "condition")
_LONGEST_PARAMETER, _LONGEST_TAG, _LONGEST_NAME = 6000, 4000, 250


@dataclass
class Contents:
    folder: Path
    result: Result
    given_name: str = ""
    """What its sweep calls it."""
    keys: Sequence[str] = ()
    """Those that its sweep varies."""

    @cached_property
    def name(self) -> str:
        return storable(self.given_name or self.result.title)[:_LONGEST_NAME]

    @cached_property
    def version(self) -> str:
        """Also changes when a label or a price is corrected."""
        result = self.result
        stored = [result.run_id, result.status, result.finished, result.config, result.metrics]
        return digest([*stored, result.agent])[:16]

    @cached_property
    def params(self) -> dict[str, str]:
        result = self.result
        own = {"model": result.agent, "condition": result.condition, "attempt": result.attempt}
        settings = dict(_flat(result.config)) | own
        return {key: str(value)[:_LONGEST_PARAMETER] for key, value in settings.items()}

    @cached_property
    def numbers(self) -> dict[str, float]:
        result = self.result
        declared = benchmark_of(result.benchmark).figures(result) if result.status == "ok" else {}
        values = _flat(declared | result.metrics)
        numbers = {key: float(value) for key, value in values if isinstance(value, int | float)}
        for name, interval in result.intervals.items():
            numbers |= {f"{name}_ci_{end}": interval[end] for end in ("low", "high")}
        return numbers

    @cached_property
    def headline(self) -> list[Metric]:
        metrics = benchmark_of(self.result.benchmark).metrics or declared_in(dict(self.result))
        return [metric for metric in metrics if metric.headline]

    @cached_property
    def scores(self) -> dict[str, float]:
        found = {metric.key: self.numbers.get(metric.key, math.nan) for metric in self.headline}
        return {key: value for key, value in found.items() if math.isfinite(value)}

    @cached_property
    def flags(self) -> list[str]:
        return read_flags(self.folder, self.result)

    @cached_property
    def swept(self) -> dict[str, str]:
        """A group's option is no parameter, and null is not stored as one."""
        chosen = self.result.provenance.get("choices", {})
        keys = (".".join(map(_key, key.lstrip("+~").split("."))) for key in self.keys)
        return {key: self.params.get(key) or chosen.get(key) or "null" for key in keys}

    @cached_property
    def columns(self) -> list[str]:
        """Of MLflow's table: the swept keys, and then the metrics."""
        keys = dict.fromkeys(["model", "condition", *self.swept])
        chosen = self.result.provenance.get("choices", {}).keys() - self.params.keys()
        columns = [f"{'tags' if key in chosen else 'params'}.`{key}`" for key in keys]
        return [*columns, *dict.fromkeys(f"metrics.`{m.key}`" for m in (*self.headline, COST))]

    @cached_property
    def tags(self) -> dict[str, str]:
        result, chosen = self.result, self.result.provenance.get("choices", {})
        tags = {key: value for key, value in chosen.items() if key not in self.params} | {
            "coordbench.run_id": result.run_id,
            "coordbench.result": self.version,
            "coordbench.format_version": str(result.format_version),
            "coordbench.folder": str(self.folder.absolute()),
            "benchmark": result.benchmark,
            "status": result.status,
            "agent_kind": result.agent_kind,
            "error": result.error,
            "notes": "\n".join(result.notes),
            "cause": result.cause,
            "flagged": ", ".join(self.flags),
        }
        return {key: value[:_LONGEST_TAG] for key, value in tags.items() if value}

    @property
    def name_tags(self) -> dict[str, str]:
        return {"mlflow.runName": self.name, ORDER: in_order(self.name)}

    @property
    def heading(self) -> Heading:
        result = self.result
        settings = {"model": result.agent, "condition": result.condition} | self.swept
        outcome = ", ".join(f"{key} {value:.3g}" for key, value in self.scores.items())
        tags = {k: v for k, v in self.tags.items() if k in ("benchmark", "agent_kind", "flagged")}
        scores = {key: round(value, 4) for key, value in self.scores.items()}
        started = milliseconds(result.started)
        swept = " ".join(
            value if key in _SELF_EVIDENT else f"{key.rpartition('.')[2]}={value[:30]}"
            for key, value in self.swept.items()
        )
        return Heading(
            self.name, storable(swept), settings, scores, outcome, result.error, tags, started
        )

    def is_held_by(self, run: Any) -> bool:
        """A run of format 1 is tagged with less, so its name and cost are compared."""
        result, data = self.result, run.data
        tag = data.tags.get("coordbench.result")
        if tag != digest([result.run_id, result.status, result.finished])[:16]:
            return bool(tag == self.version)
        stored = data.params.get("model"), data.metrics.get("total_cost_usd")
        return stored == (result.agent, result.metrics.get("total_cost_usd"))

    def gather(self, artifacts: Path) -> Tracked:
        for name in (CONFIG, RESULT):
            shutil.copyfile(self.folder / name, artifacts / name)
        tracked = benchmark_of(self.result.benchmark).track(self.folder, self.result, artifacts)
        hide_headers_in(artifacts)
        return tracked


def benchmark_of(name: str) -> type[Job[Any]]:
    """A run of a benchmark that this process cannot load is logged from its own files."""
    try:
        return job_type(name)
    except UserError:
        return SimpleJob


def in_order(name: str) -> str:
    """Text that sorts 3 before 10, as MLflow sorts names and parameters as text."""
    return re.sub(r"(?<![\d.])\d+", lambda number: number[0].zfill(10), name)


def milliseconds(moment: str) -> int:
    return int(datetime.fromisoformat(moment).timestamp() * 1000)


def _key(name: object) -> str:
    return re.sub(r"[^\w-]", "_", str(name))


def _flat(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in values.items():
        name = prefix + _key(key)
        if isinstance(value, Mapping):
            yield from _flat(value, f"{name}.")
        elif value is not None:
            yield name, value
