"""The seeded bootstrap over tasks. Every TeamBench figure is a ratio of two sums over tasks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import stdtrit

Array = NDArray[np.float64]
Group = tuple[str, str]
"""How tasks are grouped, and the group: ("difficulty", "hard")."""

ALL: Group = ("all", "all")
GROUPINGS = ("category", "difficulty", "language")
RESAMPLES = 2000
_SEED = 0
_Z = 1.959963984540054


@dataclass(frozen=True)
class Figure:
    """A value for each task, or NaN. With `over`, the figure is Σ values ÷ Σ over."""

    values: Array
    bounds: tuple[float, float] = (0, 1)
    over: Array | None = None
    floor: float = 0
    """The least that the mean of `over` counts as."""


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
    values = np.array([figure.values for figure in figures])
    known = ~np.isnan(values)
    over = np.array([np.ones(len(f.values)) if f.over is None else f.over for f in figures])
    floors = np.array([[figure.floor] for figure in figures])
    terms = np.array([np.where(known, values, 0), np.where(known, over, 0), known * floors])
    counted = known & ((terms[1] != 0) | (floors > 0))
    bounds = np.array([figure.bounds for figure in figures], dtype=float).T
    parts = []
    for rows in groups.values():
        own, n = terms[:, :, rows], counted[:, rows].sum(axis=1)
        value = _ratio(own.sum(axis=2))
        ends = _interval(own, value, n, bounds) if intervals else (value * np.nan,) * 2
        parts.append((value, *ends, n))
    columns = map(np.concatenate, zip(*parts, strict=True))
    return pd.DataFrame(
        {
            "by": [by for by, _ in groups for _ in figures],
            "group": [name for _, name in groups for _ in figures],
            "figure": np.tile(np.arange(len(figures)), len(groups)),
            **dict(zip(("value", "low", "high", "n"), columns, strict=True)),
        }
    )


def _ratio(sums: Array) -> Array:
    below = np.maximum(sums[1], sums[2])
    ratio: Array = sums[0] / np.where(below > 0, below, np.nan)
    return ratio


def _interval(terms: Array, value: Array, n: Array, bounds: Array) -> tuple[Array, Array]:
    weights = _weights(terms.shape[2])
    draws = np.zeros((len(value), RESAMPLES))
    draws[n > 0] = np.sort(_ratio(terms[:, n > 0] @ weights), axis=1)  # NaN sorts last.
    last = np.maximum((~np.isnan(draws)).sum(axis=1) - 1, 0)
    cut, rows = (0.025 * last).astype(int), np.arange(len(value))
    ends = np.array([draws[rows, cut], draws[rows, last - cut]])
    is_flat = ends[1] - ends[0] < 1e-9
    _, over, floor = terms.sum(axis=2)
    with np.errstate(divide="ignore", invalid="ignore"):
        # Percentiles alone are too narrow for few tasks, as z is where t is due.
        ends = value + (ends - value) * np.sqrt(n / (n - 1)) * stdtrit(n - 1, 0.975) / _Z
        # Tasks that all agree show no spread. Wilson bounds the share of tasks that might differ.
        reach = bounds * np.where(floor > 0, floor / np.maximum(over, floor), 1)
        unseen = value + (reach - value) * _Z**2 / (n + _Z**2)
    ends = np.where(is_flat & np.isfinite(bounds).all(axis=0), unseen, ends)
    low, high = np.clip(ends, *bounds)
    return np.minimum(low, value), np.maximum(high, value)


@lru_cache(maxsize=64)
def _weights(tasks: int) -> Array:
    """How often each resample draws each task. NumPy keeps RandomState's stream fixed for ever."""
    counts = np.random.RandomState(_SEED).multinomial(tasks, [1 / tasks] * tasks, RESAMPLES)
    return np.ascontiguousarray(counts.T, dtype=float)
