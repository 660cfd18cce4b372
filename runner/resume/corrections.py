"""A corrected label or price, applied to a finished run with no call."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock

from leaderboard.folders import CONFIG, Json
from runner.config.schema import ModelConfig
from runner.job import Job
from runner.models.prices import price_of
from runner.store.files import write_atomically
from runner.store.folder import LOCK, Attempt
from runner.store.result import Result, now, read_result, write_result

_PRICES = ("price_in", "price_out", "price_cached")
_SAME_MODEL = ("kind", "name", "target", "base_url", "temperature", "reasoning_effort", "params")


def corrected(job: Job[Any], attempt: Attempt) -> Attempt:
    """The attempt, once its folder has the job's labels and prices."""
    result = attempt.result
    if not (result and attempt.is_finished) or _config_for(job, result.config) == result.config:
        return attempt
    result = _result_for(job, attempt.folder, result)
    # The folder may be read only, or another sweep's for now. It is then corrected later.
    with suppress(OSError), FileLock(attempt.folder / LOCK, blocking=False):
        if read_result(attempt.folder) == attempt.result:
            stored = yaml.safe_load((attempt.folder / CONFIG).read_bytes())
            text = yaml.safe_dump(_config_for(job, stored), sort_keys=False)
            write_atomically(attempt.folder / CONFIG, text)
            write_result(attempt.folder, result)
    return replace(attempt, result=result)


def _result_for(job: Job[Any], folder: Path, result: Result) -> Result:
    config = _config_for(job, result.config)
    changes: Json = {"config": config, "finished": now()}
    if _values(config, *_PRICES) != _values(result.config, *_PRICES):
        changes["metrics"] = result.metrics | job.costs(folder, result.metrics)
    if _values(config, "label") != _values(result.config, "label"):
        notes = [note.replace(result.agent, job.agent, 1) for note in result.notes]
        changes |= {
            "title": result.title.replace(result.agent, job.agent, 1),
            "agent": job.agent,
            "notes": notes,
        }
        if agents := result.provenance.get("agents"):
            titles = job.provenance()["agents"]
            agents = {seat: one | {"title": titles[seat]["title"]} for seat, one in agents.items()}
            changes["provenance"] = result.provenance | {"agents": agents}
    return result.model_copy(update=changes)


def _config_for(job: Job[Any], stored: Json) -> Json:
    """A benchmark may have a model anywhere in its config."""

    def merged(value: object, was: Json) -> Json:
        if isinstance(value, ModelConfig):
            return _model_for(job, value, was)
        inner = {key: part for key, part in was.items() if isinstance(part, dict)}
        return was | {key: merged(_field(value, key), part) for key, part in inner.items()}

    return merged(job.config, stored)


def _field(value: object, key: str) -> object:
    named = value if isinstance(value, dict) else getattr(value, "model_extra", None) or {}
    return named[key] if key in named else getattr(value, key, None)


def _model_for(job: Job[Any], model: ModelConfig, stored: Json) -> Json:
    """Leaving a label or a price out erases none, unless a listed price takes its place."""
    is_called = any(model is other for other in job.config.models)
    if not (is_called or all(getattr(model, key) == stored[key] for key in _SAME_MODEL)):
        return stored  # Teams share a run, and this seat took no part in it.
    prices = {key: getattr(model, key) for key in _PRICES}
    if any(stored[key] != prices[key] for key in _PRICES) and price_of(model):
        stored = stored | prices
    return stored | {"label": model.label or stored["label"]}


def _values(config: Json, *keys: str) -> list[object]:
    return [model[key] for model in _models_in(config) for key in keys]


def _models_in(stored: Json) -> Iterator[Json]:
    if stored.keys() >= {*_PRICES, "label"}:
        yield stored
    for inner in stored.values():
        yield from _models_in(inner) if isinstance(inner, dict) else ()
