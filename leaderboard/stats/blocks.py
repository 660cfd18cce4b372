"""From runs to instances to tasks. A block is one instance with a result in each condition."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import comb

import numpy as np
import pandas as pd

from leaderboard.conditions import CONDITIONS, in_order
from leaderboard.entries import TeamEntry
from leaderboard.metrics.intervals import Runs
from leaderboard.metrics.metric import Metric
from leaderboard.stats.bootstrap import Array, Figure

SCORES = ("pass_rate", "partial_score", "workspace_score")
"""A run in error could have had any value of these."""


@dataclass(frozen=True)
class Blocks:
    """Each measure for each instance and condition: the mean of its repeats and attempts."""

    measures: Sequence[str]
    conditions: Sequence[str]
    cells: Array
    """By instance, condition and measure."""
    task_of: np.ndarray
    tasks: int
    runs: tuple[np.ndarray, np.ndarray, Array]
    """The instance, the condition and the measures of each run behind the cells."""

    def column(self, measure: str, condition: str) -> Array:
        if condition not in self.conditions:
            return np.full(len(self.cells), np.nan)
        return self.cells[:, self.conditions.index(condition), self.measures.index(measure)]

    def by_task(self, values: Array) -> Array:
        """The mean over each task's instances, so that every task weighs the same."""
        known = ~np.isnan(values)
        sizes = np.bincount(self.task_of[known], minlength=self.tasks)
        sums = np.bincount(self.task_of[known], values[known], self.tasks)
        means: Array = sums / np.where(sizes, sizes, np.nan)
        return means

    def mean(self, measure: str, condition: str) -> Array:
        return self.by_task(self.column(measure, condition))

    def figure(self, metric: Metric, condition: str) -> Figure:
        means, runs = self.mean(metric.name, condition), Runs()
        if np.count_nonzero(~np.isnan(means)) == 1:
            instances, conditions, values = self.runs
            own = conditions == self.conditions.index(condition)
            column = values[own, self.measures.index(metric.name)]
            for instance, value in zip(instances[own].tolist(), column.tolist(), strict=True):
                runs.add("", instance, value)
        return Figure(means, metric.bounds(), interval=metric.interval, sample=runs.sample())

    def difference(self, measure: str, condition: str, baseline: str) -> Array:
        return self.by_task(self.column(measure, condition) - self.column(measure, baseline))

    def pass_at(self, k: int, condition: str) -> Array:
        """The chance that k of a task's seeds, drawn without replacement, include a pass."""
        chances = np.full(self.tasks, np.nan)
        if not len(self.task_of) or np.bincount(self.task_of).max() < k:
            return chances
        failures: dict[int, list[float]] = {}
        rates = self.column("pass_rate", condition)
        for task, rate in zip(self.task_of.tolist(), rates.tolist(), strict=True):
            if rate == rate:
                failures.setdefault(task, []).append(1 - rate)
        for task, misses in failures.items():
            if len(misses) >= k:
                sums = [1.0] + [0.0] * k  # Over all subsets of each size, of their products.
                for miss in misses:
                    for size in range(k, 0, -1):
                        sums[size] += sums[size - 1] * miss
                chances[task] = 1 - sums[k] / comb(len(misses), k)
        return chances


def blocks_of(
    entry: TeamEntry,
    measures: pd.DataFrame | None = None,
    *,
    required: Sequence[str] | None = None,
    errors_as: Mapping[str, float] | None = None,
) -> Blocks:
    """The instances that are finished in every `required` condition: by default, those of the five
    that the entry has. `errors_as` gives a score, by condition, to the runs in error."""
    runs = entry.runs
    measures = runs[list(SCORES)] if measures is None else measures
    conditions = in_order(runs["condition"].unique())
    if required is None:
        required = [name for name in conditions if name in CONDITIONS]
    values = measures.to_numpy(dtype=float, copy=True)
    done = (runs["status"] == "ok").to_numpy(copy=True)
    values[~done] = np.nan
    if errors_as is not None:
        is_score = measures.columns.isin(SCORES)
        values[np.ix_(~done, is_score)] = (
            runs["condition"][~done].map(errors_as).to_numpy()[:, None]
        )
        done[:] = True
    instance, task_of = entry.instance_rows
    place = instance, pd.Index(conditions).get_indexer(pd.Index(runs["condition"]))
    sums, sizes = np.zeros((2, len(task_of), len(conditions), values.shape[1]))
    np.add.at(sums, place, np.nan_to_num(values))
    np.add.at(sizes, place, (~np.isnan(values)).astype(float))
    finished = np.zeros(sums.shape[:2], dtype=bool)
    finished[place[0][done], place[1][done]] = True
    whole = finished[:, [conditions.index(name) for name in required]].all(axis=1)
    cells = (sums / np.where(sizes, sizes, np.nan))[whole]
    kept = np.asarray(whole)[instance]
    behind = instance[kept], place[1][kept], values[kept]
    names = list(measures.columns)
    return Blocks(names, conditions, cells, task_of[whole], len(entry.tasks), behind)
