"""A mean with its 95% interval. A sweep's summary and the statistics both get theirs here."""

import math
from collections.abc import Hashable, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

Range = tuple[float, float]
Z = 1.959963984540054


class Mean(NamedTuple):
    """`low` and `high` are NaN where there is no interval."""

    value: float
    low: float
    high: float
    n: int


class Runs:
    """One metric's values in many runs. Runs of one task are alike, so they are not a sample."""

    def __init__(self) -> None:
        self._tasks: dict[str, dict[Hashable, list[float]]] = {}

    def add(self, task: str, seed: Hashable, value: float | None) -> None:
        if value is not None and not math.isnan(value):
            self._tasks.setdefault(task, {}).setdefault(seed, []).append(value)

    def sample(self) -> list[float]:
        """The mean of each task, or of each seed of a single task, or the runs of a single seed."""
        tasks = [list(seeds.values()) for seeds in self._tasks.values()]
        if len(tasks) != 1:
            return [fmean(map(fmean, seeds)) for seeds in tasks]
        [seeds] = tasks
        return seeds[0] if len(seeds) == 1 else list(map(fmean, seeds))


def wilson(values: Sequence[float], bounds: Range, weights: Sequence[float] | None = None) -> Mean:
    """Wilson's score interval, with the sample's own variance in place of p(1 − p).

    For passes and failures that is Wilson's interval itself. Values that all agree still leave
    room for the share of others that might lie at either bound.
    """
    (lowest, highest), mean = bounds, fmean(values, weights)
    if min(values) < lowest - 1e-9 or max(values) > highest + 1e-9:
        return Mean(mean, math.nan, math.nan, len(values))
    weights = weights or [1] * len(values)
    squares = [weight**2 for weight in weights]
    variance = fmean([(value - mean) ** 2 for value in values], squares)
    pull = Z**2 * math.fsum(squares) / math.fsum(weights) ** 2  # Over Kish's sample size.
    centre = (mean + pull * (lowest + highest) / 2) / (1 + pull)
    half = math.sqrt(pull * variance + (pull * (highest - lowest) / 2) ** 2) / (1 + pull)
    return _within(mean, centre - half, centre + half, bounds, len(values))


def student(values: Sequence[float], bounds: Range) -> Mean:
    mean, n = fmean(values), len(values)
    if n < 2:
        return Mean(mean, math.nan, math.nan, n)
    if half := stdev(values) / math.sqrt(n):
        from scipy.special import stdtrit

        half *= float(stdtrit(n - 1, 0.975))
    return _within(mean, mean - half, mean + half, bounds, n)


def _within(mean: float, low: float, high: float, bounds: Range, n: int) -> Mean:
    return Mean(mean, min(max(low, bounds[0]), mean), max(min(high, bounds[1]), mean), n)
