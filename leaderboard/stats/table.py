"""DPBench's figures by condition, and the differences between two sets of episodes."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from dpbench.intervals import intervals
from dpbench.metrics import compute_metrics, samples
from leaderboard.entries import Sample, TableEntry
from leaderboard.stats.bootstrap import Array
from leaderboard.stats.significance import unpaired_p
from leaderboard.submission.reading import Json

METRICS = (
    "meals_per_allowed_round",
    "deadlock_rate",
    "avg_throughput",
    "avg_fairness",
    "avg_time_to_deadlock",
    "avg_starvation_count",
    "message_action_consistency",
    "meals_per_round",
    "avg_fairness_fed",
    "invalid_action_rate",
)
COMPARED = ("meals_per_allowed_round", "deadlock_rate", "avg_fairness", "avg_starvation_count")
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
    metrics, bounds = compute_metrics(sample.episodes, rules), intervals(sample.episodes, rules)
    extremes = {
        "deadlock_rate": (1, 0),
        "meals_per_allowed_round": (0, rules.philosophers / 3),
        "avg_throughput": (0, rules.philosophers / 3 / rules.timesteps_per_round),
        "avg_fairness": (0, 1),
        "avg_starvation_count": (rules.philosophers, 0),
    }
    figures = {}
    for metric in METRICS:
        if (value := metrics[metric]) is not None:
            lost = sample.lost_episodes
            outcomes = extremes.get(metric) if lost else None
            spread = [(value * played + x * lost) / (played + lost) for x in outcomes or ()]
            row = metric, value, *bounds.get(metric, (math.nan, math.nan, 1))
            figures[metric] = dict(zip(_FIGURE, (*row, *(spread or [math.nan] * 2)), strict=True))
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
        for row in unpaired_differences(one, other, (*COMPARED, "meals_per_round"), test=False)
    ]
    frame = pd.DataFrame(rows, columns=["effect", "condition", "baseline", *_DIFFERENCE[:-1]])
    return frame.sort_values("effect", ascending=False, kind="stable", ignore_index=True)


def unpaired_differences(
    first: Sample, second: Sample, metrics: tuple[str, ...] = COMPARED, *, test: bool = True
) -> Iterator[Json]:
    """Newcombe's interval, which joins the two samples' own."""
    ones, others = sample_figures(first), sample_figures(second)
    for metric in metrics:
        if metric in ones and metric in others:
            a, b = ones[metric], others[metric]
            value = a["value"] - b["value"]
            low = value - math.hypot(a["value"] - a["low"], b["high"] - b["value"])
            high = value + math.hypot(a["high"] - a["value"], b["value"] - b["low"])
            p = _p(metric, _values(first, metric), _values(second, metric)) if test else math.nan
            row = metric, a["value"], b["value"], value, low, high, a["n"], b["n"], p
            yield dict(zip(_DIFFERENCE, row, strict=True))


def _effect(one: Sample, other: Sample) -> str:
    a, b = one.setting, other.setting
    if a.rules.communication_rounds > 1 or a.parser != b.parser:
        return ""
    if not a.rules.sequential and b == replace(a, rules=replace(a.rules, mode="sequential")):
        return "simultaneous"
    # A set of prompts has other files, and so another digest, for a table that talks.
    is_silenced = a.rules.communication and b.rules == replace(a.rules, communication=False)
    return "messages" if is_silenced and a.prompt == b.prompt else ""


def _values(sample: Sample, metric: str) -> Array:
    if metric == "deadlock_rate":
        return np.array([episode.deadlock for episode in sample.episodes], dtype=float)
    return np.array(samples(sample.episodes, sample.setting.rules)[metric], dtype=float)


def _p(metric: str, first: Array, second: Array) -> float:
    if metric != "deadlock_rate":
        return unpaired_p(first, second)
    from scipy.stats import fisher_exact

    counts = [[int(side.sum()), int(len(side) - side.sum())] for side in (first, second)]
    return float(fisher_exact(counts).pvalue)
