"""A set of runs, and their figures by the values of some keys."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from typing import Any, Self

import pandas as pd

from leaderboard.conditions import condition_order
from leaderboard.errors import LeaderboardError
from leaderboard.metrics.metric import ANY, Metric
from leaderboard.study import keys as swept_keys
from leaderboard.study.benchmarks import Analysis, analysis_of
from leaderboard.study.models import agent_kind
from leaderboard.study.rows import Row, Setting, as_typed, is_number, is_typed_as

FIGURE = ("metric", "value", "low", "high", "n", "runs", "errors", "agent_kind", "note")
_PLAIN = ("model", "condition", "condition.label", "task", "experiment")
Cells = dict[tuple[Any, ...], list[Row]]


@dataclass(frozen=True, eq=False, repr=False)
class Study:
    rows: Sequence[Row]
    """A run has one for each setting that it counts for."""
    declared: Mapping[str, Mapping[str, Metric]]
    """The metrics of each benchmark."""
    typed: tuple[str, ...] = ()
    """The keys that a sweep was told to vary."""

    @cached_property
    def settings(self) -> list[Setting]:
        return list(dict.fromkeys(row.setting for row in self.rows))

    @cached_property
    def parts(self) -> dict[str, Self]:
        """A study of each benchmark. Figures come from these."""
        names = sorted({setting.benchmark for setting in self.settings})
        if len(names) == 1:
            return {names[0]: self}
        return {
            name: self.only(r for r in self.rows if r.setting.benchmark == name) for name in names
        }

    @property
    def benchmark(self) -> str:
        if len(self.parts) > 1:
            raise LeaderboardError(
                f"the runs are of several benchmarks: {', '.join(self.parts)}.\n"
                f"Pick one, as in --where benchmark={min(self.parts)}."
            )
        return min(self.parts)

    @property
    def analysis(self) -> Analysis:
        return analysis_of(self.benchmark)

    @cached_property
    def keys(self) -> list[str]:
        own = (row.run.keys for row in self.rows)
        return list({key: 0 for keys in (*(s.keys for s in self.settings), *own) for key in keys})

    @cached_property
    def swept(self) -> list[str]:
        """The keys that vary in their own right. Tasks, seeds and repeats are the sample."""
        if len(self.parts) > 1:
            return list({key: 0 for part in self.parts.values() for key in part.swept})
        return swept_keys.swept(self.settings, self.typed)

    @cached_property
    def metrics(self) -> dict[str, Metric]:
        """The declared ones, of which the first ranks, and then any other stored number."""
        found = {key: one for name in self.parts for key, one in self.declared[name].items()}
        by_key = {metric.key: metric for metric in reversed(found.values())}
        for name in {name: 0 for _, run in self.rows for name in run.values}:
            plain = Metric(name, name, range=ANY, better=None, headline=False, tested=False)
            found.setdefault(name, by_key.get(name, plain))
        return found

    def metric(self, name: str) -> Metric:
        if name not in self.metrics:
            declared = (key for part in self.parts for key in self.declared[part])
            raise _unknown("metric", name, self.metrics, [*declared][:12])
        return self.metrics[name]

    def having(self, metric: str, keys: Iterable[str] = ()) -> Self:
        """The benchmark that has this metric and these keys."""
        self.metric(metric)
        parts = [part for part in self.parts.values() if metric in part.metrics]
        fitting = [part for part in parts if set(keys) <= set(part.keys)] or parts
        return fitting[0] if len(fitting) == 1 else self.only(r for p in fitting for r in p.rows)

    def spanned(self, metric: Metric) -> list[str]:
        """The keys that one figure of this metric takes several values of."""
        keys = [key for key in self.swept if swept_keys.family(key) == "condition"]
        return ["condition", *keys] if self.analysis.spans_conditions(metric) else []

    def only(self, rows: Iterable[Row]) -> Self:
        return replace(self, rows=list(rows))

    def where(self, wanted: Mapping[str, object]) -> Self:
        """Values are as typed. Text with commas may list several."""
        study = self
        for key, value in wanted.items():
            text = as_typed(value)
            texts = [text] if study.matching(key, text) else text.split(",")
            for lacking in (one for one in texts if not study.matching(key, one)):
                held = ", ".join(map(as_typed, study.values(key)[:20]))
                raise LeaderboardError(f"no run has {key}={lacking}.\nName one of: {held}")
            kept = {row for one in texts for row in study.matching(key, one)}
            study = study.only(filter(kept.__contains__, study.rows))
        return study

    def matching(self, key: str, text: str) -> list[Row]:
        values = [value for value in self.values(key) if is_typed_as(value, text)]
        return [row for row in self.rows if row.get(key) in values and self._has(row, key)]

    def values(self, key: str) -> list[Any]:
        """Numbers in their order, names in a natural one, and null last."""
        if key not in self.keys:
            raise _unknown("key", key, self.keys, [*self.swept, "task", "seed"])
        return sorted({row.get(key) for row in self.rows}, key=lambda value: _order(key, value))

    def is_numeric(self, key: str) -> bool:
        values = [v for v in self.values(key) if v is not None] if key in self.keys else []
        return bool(values) and all(map(is_number, values))

    def shown(self, key: str, value: object) -> str:
        """A value as a reader sees it. An agent that is no model says so."""
        if value is None:
            nulls = (pair for name in self.parts for pair in analysis_of(name).nulls)
            return next((word for start, word in nulls if key.startswith(start)), "null")
        kinds = (s.keys.get(f"{key}.kind") for s in self.settings if s.keys.get(key) == value)
        kind, text = agent_kind(next(kinds, None)), as_typed(value)
        return text if kind == "model" or f"({kind})" in text else f"{text} ({kind})"

    def named(self, key: str, value: object) -> str:
        """With its key, unless it speaks for itself."""
        text = self.shown(key, value)
        return text if key in _PLAIN else f"{key}={text}"

    def cells(self, keys: Sequence[str], over: Sequence[str] = ()) -> Cells:
        """The runs of each combination of values, each once. No other key may vary within one."""
        places = [{value: n for n, value in enumerate(self.values(key))} for key in keys]
        for key in set(over) - {"instance"}:
            self.values(key)
        cells: Cells = {}
        for row in self.rows:
            cells.setdefault(tuple(map(row.get, keys)), []).append(row)
        for rows in cells.values():
            self._require_alike(rows, over)
        order = sorted(cells, key=lambda cell: [p[v] for p, v in zip(places, cell, strict=True)])
        return {cell: each_once(cells[cell]) for cell in order}

    def summary(
        self, metric: str, by: Sequence[str] = (), over: Sequence[str] = ()
    ) -> pd.DataFrame:
        """A row for each combination of the keys in `by`. Those in `over` are pooled.

        A combination with no figure keeps its row, and the note says why.
        """
        study, by = self.having(metric, by), list(dict.fromkeys(by))
        declared, analysis = study.metric(metric), study.analysis
        if analysis.spans_conditions(declared):
            for key in (key for key in by if swept_keys.family(key) == "condition"):
                raise LeaderboardError(
                    f"{metric} is made from several conditions, so it has no value by {key}.\n"
                    "It needs the published teams. For a changed team, name a metric of one run."
                )
        cells, found = study.cells(by, [*over, *study.spanned(declared)]), []
        for rows in cells.values():
            errors = sum(not run.is_ok for _, run in rows)
            none = {**dict.fromkeys(("value", "low", "high"), math.nan), "n": 0}
            why = "every run is in error" if errors == len(rows) else "these runs do not give it"
            figure = analysis.figure(declared, rows) or none | {"note": why}
            notes = [str(note) for note in (figure.get("note"), *analysis.remarks(rows)) if note]
            kinds = ", ".join(sorted({run.result["agent_kind"] for _, run in rows}))
            counts = {"runs": len(rows) - errors, "errors": errors, "agent_kind": kinds}
            found.append(figure | counts | {"metric": metric, "note": ", ".join(notes)})
        columns = {key: column([cell[n] for cell in cells]) for n, key in enumerate(by)}
        figures = pd.DataFrame(found, columns=FIGURE)
        return pd.concat([pd.DataFrame(columns), figures], axis=1)

    def _has(self, row: Row, key: str) -> bool:
        return key in row.setting.keys or key in row.run.keys or ".params." in key

    def _require_alike(self, rows: Sequence[Row], over: Sequence[str]) -> None:
        # What is pooled brings along the keys that follow it, and no others.
        settings = {row.setting for row in rows}
        own = [key for key in over if key not in rows[0].run.keys]
        for key in swept_keys.varying(settings) if len(settings) > 1 else ():
            if key in over or swept_keys.follows(settings, key, own):
                continue
            mixed = self.only(rows)
            names = [k for k in self.swept if k not in over and len(mixed.values(k)) > 1]
            name = next((k for k in names if swept_keys.follows(settings, key, [*own, k])), key)
            values = list(map(as_typed, mixed.values(name)))
            raise LeaderboardError(
                f"{name} also varies ({', '.join(values[:8])}), and a figure would average over it."
                f"\nShow it with --by {name} or --facet {name}, pick one with "
                f"--where {name}={values[0]}, or average with --over {name}."
            )
        for task in changed_tasks(rows) if "instance" not in over else ():
            raise LeaderboardError(
                f"{task} changed between runs, and a figure would average over its versions.\n"
                "Pick one with --where task.version=N, name only the folders of one, or average "
                "with --over instance."
            )


def changed_tasks(rows: Iterable[Row]) -> list[str]:
    """Those of which one seed stood for several instances or graders."""
    met: dict[tuple[object, ...], set[object]] = {}
    for run in (run for _, run in rows if run.is_ok):
        grader = run.result["provenance"].get("grader")
        met.setdefault(run.instance[:2], set()).add((run.instance, grader))
    return sorted({str(task) for (task, _), versions in met.items() if len(versions) > 1})


def each_once(rows: Iterable[Row]) -> list[Row]:
    """A run's first row is the one that was stored, and holds all of it."""
    first: dict[str, Row] = {}
    for row in rows:
        first.setdefault(row.run.id, row)
    return list(first.values())


def records(frame: pd.DataFrame) -> list[dict[Any, Any]]:
    """A summary's rows, with None for a key that is null."""
    keys = frame.columns.difference(list(FIGURE))
    rows = frame.to_dict("records")
    return [row | {key: None for key in keys if pd.isna(row[key])} for row in rows]


def with_nulls(frame: pd.DataFrame) -> pd.DataFrame:
    """For a CSV file, where an empty cell would not say that a key was null."""
    keys = [key for key in frame.columns.difference(list(FIGURE)) if frame[key].isna().any()]
    return frame.assign(**{key: frame[key].astype(object).fillna("null") for key in keys})


def column(values: Sequence[Any]) -> "pd.Series[Any]":
    """Whole numbers stay whole beside a null."""
    kinds = {type(value) for value in values} - {type(None)}
    has_null = any(value is None for value in values)
    if kinds == {int} and all(abs(value or 0) < 2**63 for value in values):
        return pd.Series(values, dtype="Int64" if has_null else "int64")
    if kinds == {bool}:
        return pd.Series(values, dtype="boolean" if has_null else "bool")
    if kinds in ({float}, {int, float}):
        return pd.Series(values, dtype=float)
    return pd.Series(values, dtype=None if kinds == {str} else object)


def _order(key: str, value: Any) -> tuple[Any, ...]:
    if value is None or not isinstance(value, str):
        return (2,) if value is None else (0, value)
    parts = [int(part) if n % 2 else part for n, part in enumerate(re.split("([0-9]+)", value))]
    return 1, condition_order(value)[0] if key.startswith("condition") else 0, parts


def _unknown(kind: str, name: str, known: Iterable[str], usual: Sequence[str]) -> LeaderboardError:
    known = list(known)
    ends = sorted((one for one in known if one.endswith(f".{name}")), key=len)
    near = ends[:1] or get_close_matches(name, known)
    hint = f"Did you mean {' or '.join(near[:3])}?" if near else f"Try one of: {', '.join(usual)}"
    return LeaderboardError(f"the runs have no {kind} named {name}.\n{hint}")
