"""DPBench's metrics. docs/dpbench.md defines them."""

from functools import partial

from dpbench.rules import Rules
from leaderboard.metrics.intervals import Range
from leaderboard.metrics.metric import Metric

_minor = partial(Metric, headline=False, tested=False)


def _meals(rules: Rules) -> Range:
    return 0, rules.philosophers / 3


METRICS = [
    Metric("worst_fed_rate", "Worst-fed rate", range=_meals),
    Metric("meals_per_allowed_round", "Meals per allowed round", range=_meals),
    Metric("deadlock_rate", "Deadlock", better="lower", style="percent"),
    Metric(
        "avg_throughput",
        "Throughput",
        range=lambda rules: (0, _meals(rules)[1] / rules.timesteps_per_round),
        tested=False,
    ),
    Metric("avg_fairness", "Fairness"),
    Metric(
        "avg_time_to_deadlock",
        "Time to deadlock",
        range=lambda rules: (rules.timesteps_per_round, rules.timesteps_allowed),
        style="number",
        tested=False,
        is_conditional=True,
    ),
    Metric(
        "avg_starvation_count",
        "Starving seats",
        range=lambda rules: (0, rules.philosophers),
        better="lower",
        style="number",
    ),
    Metric(
        "message_action_consistency",
        "Consistency",
        range=(0, 100),
        style="points",
        tested=False,
        is_conditional=True,
    ),
    _minor("meals_per_round", "Meals per round", range=_meals),
    _minor("avg_fairness_fed", "Fairness when fed", is_conditional=True),
    _minor(
        "invalid_action_rate",
        "Invalid replies",
        better="lower",
        style="percent",
        is_conditional=True,
    ),
]
"""The first one ranks, and the second breaks its ties. `measure` takes an episode's summary and
the rules. `dpbench` computes those that have none."""

TIE_BREAKER = METRICS[1]


def every_metric() -> dict[str, Metric]:
    return {metric.name: metric for metric in METRICS}
