"""DPBench's figures by condition, and the differences between two sets of episodes."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from leaderboard.entries import Sample, TableEntry
from leaderboard.metrics.episodes import intervals_of, sample_of, values_of
from leaderboard.metrics.metric import Metric
from leaderboard.metrics.table import METRICS
from leaderboard.reading import Json
from leaderboard.stats.bootstrap import Array
from leaderboard.stats.significance import unpaired_p

_FIGURE = ("metric", "value", "low", "high", "n", "worst", "best")
_DIFFERENCE = ("metric", "first", "second", "value", "low", "high", "n_first", "n_second", "p")


def table_figures(entry: TableEntry) -> pd.DataFrame:
    """A row for each condition and metric. n counts episodes."""
    rows = [
        {"condition": label, **figure, "errors": sample.errors, "unreliable": sample.is_unreliable}
        | {"filtered": sample.filtered, "cut_replies": sample.cut_replies}
        for setting, label in entry.labels.items()
        for sample in [entry.samples[setting]]
        for figure in sample_figures(sample).values()
    ]
    remarks = ("errors", "unreliable", "filtered", "cut_replies")
    return pd.DataFrame(rows, columns=["condition", *_FIGURE, *remarks])


def sample_figures(sample: Sample) -> dict[str, Json]:
    if not sample.episodes:
        return {}
    rules, played = sample.setting.rules, len(sample.episodes)
    values, intervals = values_of(sample.episodes, rules), intervals_of(sample.episodes, rules)
    figures, lost = {}, sample.lost_episodes
    for metric in METRICS:
        if (value := values[metric.key]) is not None:
            interval = intervals.get(metric.key, {"low": math.nan, "high": math.nan, "n": 1})
            is_bounded = lost and metric.interval == "wilson" and not metric.is_conditional
            ends = metric.bounds(rules)[:: metric.sign] if is_bounded else (math.nan,) * 2
            worst, best = ((value * played + end * lost) / (played + lost) for end in ends)
            row = {"metric": metric.name, "value": value, "worst": worst, "best": best}
            figures[metric.name] = row | interval
    return figures


def table_effects(entry: TableEntry) -> pd.DataFrame:
    """Simultaneous minus sequential, and messages minus none, where all else is equal."""
    labels = entry.labels
    rows = [
        {"effect": effect, "condition": labels[one.setting], "baseline": labels[other.setting]}
        | row
        for one in entry.samples.values()
        for other in entry.samples.values()
        if (effect := _effect(one, other))
        for row in unpaired_differences(one, other, also="meals_per_round", test=False)
    ]
    frame = pd.DataFrame(rows, columns=["effect", "condition", "baseline", *_DIFFERENCE[:-1]])
    return frame.sort_values("effect", ascending=False, kind="stable", ignore_index=True)


def unpaired_differences(
    first: Sample, second: Sample, *, also: str = "", test: bool = True
) -> Iterator[Json]:
    ones, others = sample_figures(first), sample_figures(second)
    for metric in (metric for metric in METRICS if metric.tested or metric.name == also):
        if metric.name in ones and metric.name in others:
            sides = (sample_of(metric, s.episodes, s.setting.rules) for s in (first, second))
            p = unpaired_test(metric, *(np.array(s, float) for s in sides)) if test else math.nan
            yield {
                "metric": metric.name,
                **newcombe(ones[metric.name], others[metric.name]),
                "p": p,
            }


def newcombe(a: Json, b: Json) -> Json:
    """The difference of two figures, with the interval that joins their own."""
    value = a["value"] - b["value"]
    low = value - math.hypot(a["value"] - a["low"], b["high"] - b["value"])
    high = value + math.hypot(a["high"] - a["value"], b["value"] - b["low"])
    row = a["value"], b["value"], value, low, high, a["n"], b["n"]
    return dict(zip(_DIFFERENCE[1:-1], row, strict=True))


def _effect(one: Sample, other: Sample) -> str:
    a, b = one.setting, other.setting
    if a.rules.communication_rounds > 1 or a.parser != b.parser:
        return ""
    if not a.rules.sequential and b == replace(a, rules=replace(a.rules, mode="sequential")):
        return "simultaneous"
    # A set of prompts has other files, and so another digest, for a table that talks.
    is_silenced = a.rules.communication and b.rules == replace(a.rules, communication=False)
    return "messages" if is_silenced and a.prompt == b.prompt else ""


def unpaired_test(metric: Metric, first: Array, second: Array) -> float:
    if metric.name != "deadlock_rate":
        return unpaired_p(first, second)
    from scipy.stats import fisher_exact

    counts = [[int(side.sum()), int(len(side) - side.sum())] for side in (first, second)]
    return float(fisher_exact(counts).pvalue)
