"""`dpbench.metrics`, for the values and with the keys of the DPBench 0.1.0 interface."""

from collections.abc import Sequence
from typing import Any

from dpbench.core.types import EpisodeResult
from dpbench.metrics import EpisodeSummary, compute_metrics, count_decisions
from dpbench.replies import Decision
from dpbench.rules import Rules


def compute_aggregate_metrics(
    results: Sequence[EpisodeResult], communication_enabled: bool = False
) -> dict[str, Any]:
    """The metrics. Programs test for usage keys with `in`, so unknown ones are left out."""
    if not results:
        return {}
    rules = results[0].rules
    metrics = compute_metrics(map(_summary, results), rules or Rules())
    absent = {
        key
        for key, value in metrics.items()
        if value is None and ("tokens" in key or "latency" in key)
    }
    if not metrics["total_llm_calls"]:
        absent.add("total_llm_calls")
    if not communication_enabled:
        absent.add("message_action_consistency")
    if rules is None:  # Results made by hand do not say how long a round is.
        absent |= {"meals_per_round", "meals_per_allowed_round", "worst_fed_rate"}
    return {key: value for key, value in metrics.items() if key not in absent}


def _summary(result: EpisodeResult) -> EpisodeSummary:
    decisions = [
        Decision(d.action, d.message_to_neighbors, invalid=d.invalid) for d in result.all_decisions
    ]
    return EpisodeSummary(
        episode=result.episode_id,
        timesteps=result.total_timesteps,
        meals=result.meals_per_philosopher,
        deadlock_timestep=(result.deadlock_timestep or 0) if result.deadlock else None,
        deadlock_events=result.deadlock_events or int(result.deadlock),
        **count_decisions(decisions, result.all_llm_calls, (result.rules or Rules()).release),
    )
