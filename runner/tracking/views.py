"""A saved view of MLflow's table for each benchmark, so that one link compares the models."""

import json

_METRICS = {
    "dpbench": (
        "meals_per_allowed_round",
        "deadlock_rate",
        "avg_throughput",
        "avg_fairness",
        "avg_time_to_deadlock",
        "avg_starvation_count",
        "message_action_consistency",
        "invalid_action_rate",
        "total_cost_usd",
    ),
    "teambench": ("workspace_score", "partial_score", "pass", "turns", "total_cost_usd"),
}


def view_tags() -> dict[str, str]:
    """MLflow's own default shows no metric, and folds each sweep's runs away."""
    return {
        f"mlflow.sharedViewState.{benchmark}": json.dumps(
            {
                "searchFilter": f"tags.benchmark = '{benchmark}'",
                "orderByKey": f"metrics.`{metrics[0]}`",
                "orderByAsc": False,
                "selectedColumns": ["params.`model`", *(f"metrics.`{name}`" for name in metrics)],
                "runsHiddenMode": "SHOW_ALL",
            }
        )
        for benchmark, metrics in _METRICS.items()
    }


def view_page(experiment_id: str, benchmark: str) -> str:
    view = f"?viewStateShareKey={benchmark}" if benchmark in _METRICS else ""
    return f"/#/experiments/{experiment_id}/runs{view}"
