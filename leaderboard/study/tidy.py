"""A study as one DataFrame."""

import os
from collections.abc import Sequence

import pandas as pd

from leaderboard.export.public import WITHHELD
from leaderboard.reading import Json
from leaderboard.study.benchmarks import analysis_of
from leaderboard.study.models import without_keys
from leaderboard.study.rows import Row, flattened
from leaderboard.study.sources import load_study
from leaderboard.study.study import Study, column, each_once

Source = str | os.PathLike[str]
_FIRST = ("benchmark", "model", "condition", "task", "seed", "repeat", "attempt", "status")


def runs(
    *sources: Source, per_setting: bool = False, experiment: str | None = None
) -> pd.DataFrame:
    """A row for each run, and a column for each config key and metric.

    With `per_setting`, a run that several settings share has a row for each of them.
    """
    study = load_study(*sources, experiment=experiment)
    rows = _rows(study, per_setting)
    metrics = dict.fromkeys(name for _, run in rows for name in run.values)
    values = pd.DataFrame([run.values for _, run in rows], columns=list(metrics), dtype=float)
    return _joined(_frame([_about(row) for row in rows], study), values)


def episodes(
    *sources: Source, per_setting: bool = False, experiment: str | None = None
) -> pd.DataFrame:
    """A row for each episode of the finished runs, with its run's keys and its own metrics."""
    study = load_study(*sources, experiment=experiment)
    found = {
        row: [*analysis_of(row.setting.benchmark).episodes(row.run)]
        for row in _rows(study, per_setting)
    }
    played = {row: own for row, own in found.items() if own}
    about = _frame(list(map(_about, played)), study)
    repeated = about.loc[about.index.repeat(list(map(len, played.values())))]
    own = pd.DataFrame([episode for own in played.values() for episode in own])
    own = own.astype({name: float for name in own if own[name].dtype == object})
    return _joined(repeated.reset_index(drop=True), own)


def _rows(study: Study, per_setting: bool) -> list[Row]:
    """Settings that differ in nothing that was swept are one."""
    cells: dict[tuple[object, ...], list[Row]] = {}
    for part in study.parts.values():
        for row in part.rows:
            cell = map(row.get, part.swept) if per_setting else ()
            cells.setdefault((part.benchmark, *cell), []).append(row)
    return sorted(
        (row for own in cells.values() for row in each_once(own)), key=lambda r: r.run.folder
    )


def _about(row: Row) -> Json:
    setting, run = row
    result = run.result
    return {
        **setting.keys,
        **run.keys,
        **{key: result.get(key) for key in ("status", "agent", "agent_kind", "run_id")},
        "error": _error(result),
        "failure_modes": ", ".join(sorted(map(str, result["details"].get("failure_modes", ())))),
        "flags": ", ".join(run.flags),
        "folder": run.folder,
    }


def _error(result: Json) -> str | None:
    """A provider may quote a header back, and format 1 stored its value."""
    if text := result.get("error"):
        safe = dict(flattened(without_keys(result["config"])))
        for key, value in flattened(result["config"]):
            if safe.get(key) == WITHHELD and value:
                text = text.replace(value, WITHHELD)
    return text or None


def _frame(records: Sequence[Json], study: Study) -> pd.DataFrame:
    names = dict.fromkeys(name for record in records for name in record) or dict.fromkeys(_FIRST)
    order = dict.fromkeys(name for name in (*_FIRST, *study.swept, *names) if name in names)
    return pd.DataFrame({name: column([record.get(name) for record in records]) for name in order})


def _joined(about: pd.DataFrame, values: pd.DataFrame) -> pd.DataFrame:
    return pd.concat([about, values.drop(columns=about.columns, errors="ignore")], axis=1)
