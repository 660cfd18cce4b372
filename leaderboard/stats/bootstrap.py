"""Intervals over tasks. Every TeamBench figure is a ratio of two sums over tasks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import stdtrit

from leaderboard.metrics.intervals import Mean, Z, student, wilson
from leaderboard.metrics.metric import Metric

Array = NDArray[np.float64]
Group = tuple[str, str]
"""How tasks are grouped, and the group: ("difficulty", "hard")."""

ALL: Group = ("all", "all")
GROUPINGS = ("category", "difficulty", "language")
RESAMPLES = 2000
_SEED = 0


@dataclass(frozen=True)
class Figure:
    """A value for each task, or NaN. With `over`, the figure is Σ values ÷ Σ over."""

    values: Array
    bounds: tuple[float, float] = (0, 1)
    over: Array | None = None
    floor: float = 0
    """The least that the mean of `over` counts as."""
    interval: str = "bootstrap"
    sample: Sequence[float] = ()
    """Where there is a single task, what stands in for the tasks in the interval."""


def task_groups(tasks: pd.DataFrame, by: Sequence[str] = ()) -> dict[Group, list[int]]:
    """The rows of `tasks` in each group. A task with two languages is in both."""
    groups: dict[Group, list[int]] = {}
    for grouping in by:
        column = tasks["languages" if grouping == "language" else grouping]
        for row, value in enumerate(column):
            for name in value if isinstance(value, tuple) else [value]:
                if isinstance(name, str):
                    groups.setdefault((grouping, name), []).append(row)
    return {ALL: list(range(len(tasks)))} | dict(sorted(groups.items()))


def estimate(
    figures: Sequence[Figure], groups: Mapping[Group, list[int]], intervals: bool = True
) -> pd.DataFrame:
    """A row for each group and figure. `figure` is its place in `figures`; n counts tasks."""
    known = ~np.isnan([figure.values for figure in figures])
    floors = np.array([[figure.floor] for figure in figures])
    terms = np.stack(list(map(terms_of, figures)), axis=1)
    counted = known & ((terms[1] != 0) | (floors > 0))
    bounds = np.array([figure.bounds for figure in figures], dtype=float).T
    drawn = np.array([figure.interval == "bootstrap" for figure in figures])
    parts = []
    for rows in groups.values():
        own, n = terms[:, :, rows], counted[:, rows].sum(axis=1)
        value = ratio(own.sum(axis=2))
        low, high = np.full((2, len(figures)), np.nan)
        if intervals:
            ends = _bootstrap(own[:, drawn], value[drawn], n[drawn], bounds[:, drawn])
            low[drawn], high[drawn] = ends
            for index in np.flatnonzero(~drawn & (n > 0)).tolist():
                tasks = own[:2, index, counted[index, rows]]
                _, low[index], high[index], n[index] = _closed_form(figures[index], *tasks)
        parts.append((value, low, high, n))
    columns = map(np.concatenate, zip(*parts, strict=True))
    return pd.DataFrame(
        {
            "by": [by for by, _ in groups for _ in figures],
            "group": [name for _, name in groups for _ in figures],
            "figure": np.tile(np.arange(len(figures)), len(groups)),
            **dict(zip(("value", "low", "high", "n"), columns, strict=True)),
        }
    )


def ratio(sums: Array) -> Array:
    below = np.maximum(sums[1], sums[2])
    value: Array = sums[0] / np.where(below > 0, below, np.nan)
    return value


def _closed_form(figure: Figure, totals: Array, weights: Array) -> Mean:
    sample = figure.sample or (totals / weights).tolist()
    if figure.interval == "t":
        return student(sample, figure.bounds)
    return wilson(sample, figure.bounds, None if figure.sample else weights.tolist())


def _bootstrap(terms: Array, value: Array, n: Array, bounds: Array) -> tuple[Array, Array]:
    weights = _weights(terms.shape[2])
    draws = np.zeros((len(value), RESAMPLES))
    draws[n > 0] = ratio(terms[:, n > 0] @ weights)
    return _ends(draws, value, n, bounds, _share(terms))


def _share(terms: Array) -> Array:
    """How much of its bounds a task that was not seen could move a figure by."""
    _, over, floor = terms.sum(axis=-1)
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(floor > 0, floor / np.maximum(over, floor), 1)


def _ends(draws: Array, value: Array, n: Array, bounds: Array, share: Array) -> tuple[Array, Array]:
    draws = np.sort(draws, axis=1)  # NaN sorts last.
    last = np.maximum((~np.isnan(draws)).sum(axis=1) - 1, 0)
    cut, rows = (0.025 * last).astype(int), np.arange(len(value))
    ends = np.array([draws[rows, cut], draws[rows, last - cut]])
    is_flat = ends[1] - ends[0] < 1e-9
    with np.errstate(divide="ignore", invalid="ignore"):
        # Percentiles alone are too narrow for few tasks, as z is where t is due.
        ends = value + (ends - value) * np.sqrt(n / (n - 1)) * stdtrit(n - 1, 0.975) / Z
        # Tasks that all agree show no spread. Wilson bounds the share of tasks that might differ.
        unseen = value + (bounds * share - value) * Z**2 / (n + Z**2)
    ends = np.where(is_flat & np.isfinite(bounds).all(axis=0), unseen, ends)
    low, high = np.clip(ends, *bounds)
    return np.minimum(low, value), np.maximum(high, value)


def terms_of(figure: Figure) -> Array:
    """By task: its part of the sum above the line, of the sum below, and of that sum's floor."""
    known = ~np.isnan(figure.values)
    over = np.ones(len(known)) if figure.over is None else figure.over
    return np.array(
        [np.where(known, figure.values, 0), np.where(known, over, 0), known * figure.floor]
    )


def ratio_gap(first: Array, second: Array, reach: float) -> Mean:
    """The difference of two ratios, from their terms over the same tasks, which are drawn once."""
    n = first.shape[1]
    value = float(ratio(first.sum(axis=1)) - ratio(second.sum(axis=1)))
    draws = ratio(first @ _weights(n)) - ratio(second @ _weights(n))
    share = np.maximum(_share(first), _share(second))
    ends = _ends(
        draws[None], np.array([value]), np.array([n]), np.array([[-reach], [reach]]), share
    )
    return Mean(value, float(ends[0][0]), float(ends[1][0]), n)


def difference_of(metric: Metric, gaps: Array) -> Figure:
    low, high = metric.bounds()
    return Figure(gaps, (low - high, high - low))


@lru_cache(maxsize=64)
def _weights(tasks: int) -> Array:
    """How often each resample draws each task. NumPy keeps RandomState's stream fixed for ever."""
    counts = np.random.RandomState(_SEED).multinomial(tasks, [1 / tasks] * tasks, RESAMPLES)
    return np.ascontiguousarray(counts.T, dtype=float)
