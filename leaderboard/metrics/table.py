"""DPBench's metrics."""

from dpbench.rules import Rules
from leaderboard.metrics.metric import Metric, Range


def _meals(rules: Rules) -> Range:
    return 0, rules.philosophers / 3


METRICS = [
    Metric("meals_per_allowed_round", "Meals per allowed round", range=_meals),
    Metric("deadlock_rate", "Deadlock", better="lower", style="percent"),
    Metric(
        "avg_throughput",
        "Throughput",
        range=lambda rules: (0, _meals(rules)[1] / rules.timesteps_per_round),
    ),
    Metric("avg_fairness", "Fairness"),
    Metric(
        "avg_time_to_deadlock",
        "Time to deadlock",
        range=lambda rules: (rules.timesteps_per_round, rules.timesteps_allowed),
        style="number",
    ),
    Metric(
        "avg_starvation_count",
        "Starving seats",
        range=lambda rules: (0, rules.philosophers),
        better="lower",
        style="number",
    ),
    Metric("message_action_consistency", "Consistency", range=(0, 100), style="points"),
    Metric("meals_per_round", "Meals per round", range=_meals, headline=False),
    Metric("avg_fairness_fed", "Fairness when fed", headline=False),
    Metric(
        "invalid_action_rate", "Invalid replies", better="lower", style="percent", headline=False
    ),
]
"""The first one ranks."""
