"""Comparing what a submission claims with what is computed."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

import pandas as pd

from leaderboard.metrics.metric import Metric
from leaderboard.text import one_line, shown


class FaultError(ValueError):
    """Something wrong inside a submission. The message starts with its place."""


def require_equal(claimed: Any, found: Any, place: str, source: str) -> None:
    for fault in differences(claimed, found, place, source):
        raise FaultError(fault)


def require_in_range(runs: pd.DataFrame, metrics: Iterable[Metric]) -> None:
    for metric in metrics:
        values, (low, high) = runs[metric.name], metric.bounds()
        for index, value in values[(values < low) | (values > high)].items():
            raise FaultError(
                f"runs[{index}] has {metric.name} = {value:g}, "
                f"and that metric's range is {low:g} to {high:g}"
            )


def differences(claimed: Any, found: Any, place: str, source: str) -> Iterator[str]:
    if claimed == found:
        return
    if isinstance(claimed, dict) and isinstance(found, dict):
        for key in found | claimed:
            both = claimed.get(key, "absent"), found.get(key, "none")
            yield from differences(*both, f"{place}.{one_line(key)[:100]}", source)
    elif not _are_close(claimed, found):
        yield f"{place} is {shown(claimed)}, but {source} {shown(found)}"


def _are_close(one: Any, other: Any) -> bool:
    are_numbers = isinstance(one, int | float) and isinstance(other, int | float)
    return are_numbers and math.isclose(one, other, rel_tol=1e-9, abs_tol=1e-9)
