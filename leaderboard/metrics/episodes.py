"""The table's metrics over a set of episodes."""

import math
from collections.abc import Sequence
from typing import Any

from dpbench.intervals import intervals
from dpbench.metrics import EpisodeSummary, compute_metrics, samples
from dpbench.rules import Rules
from leaderboard.metrics.metric import Metric
from leaderboard.metrics.table import METRICS

Episodes = Sequence[EpisodeSummary]


def sample_of(metric: Metric, episodes: Episodes, rules: Rules) -> list[float]:
    """The values that the metric is the mean of."""
    if metric.measure:
        values = (metric.measure(episode, rules) for episode in episodes)
        return [float(value) for value in values if value is not None]
    deadlocks = [float(episode.deadlock) for episode in episodes]
    return (samples(episodes, rules) | {"deadlock_rate": deadlocks})[metric.key]


def values_of(episodes: Episodes, rules: Rules) -> dict[str, Any]:
    found = compute_metrics(episodes, rules)
    for metric in (metric for metric in METRICS if metric.measure):
        sample = sample_of(metric, episodes, rules)
        found[metric.key] = math.fsum(sample) / len(sample) if sample else None
    return found


def intervals_of(episodes: Episodes, rules: Rules) -> dict[str, dict[str, Any]]:
    found = {name: interval._asdict() for name, interval in intervals(episodes, rules).items()}
    for metric in (metric for metric in METRICS if metric.measure):
        if sample := sample_of(metric, episodes, rules):
            _, low, high, n = metric.mean(sample, rules)
            found |= {} if math.isnan(low) else {metric.key: {"low": low, "high": high, "n": n}}
    return found
