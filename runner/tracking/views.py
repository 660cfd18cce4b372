"""A saved view of MLflow's table for each benchmark, so that one link compares the models."""

import json
from collections.abc import Sequence

from leaderboard.metrics.metric import COST, Metric


def view_tag(benchmark: str, metrics: Sequence[Metric]) -> tuple[str, str]:
    """MLflow's own default shows no metric, and folds each sweep's runs away."""
    shown = [*(metric for metric in metrics if metric.headline), COST]
    columns = list(dict.fromkeys(f"metrics.`{metric.key}`" for metric in shown))
    view = {
        "searchFilter": f"tags.benchmark = '{benchmark}'",
        "orderByKey": columns[0],
        "orderByAsc": shown[0].better == "lower",
        "selectedColumns": ["params.`model`", *columns],
        "runsHiddenMode": "SHOW_ALL",
    }
    return f"mlflow.sharedViewState.{benchmark}", json.dumps(view)


def view_page(experiment_id: str, benchmark: str) -> str:
    return f"/#/experiments/{experiment_id}/runs?viewStateShareKey={benchmark}"
