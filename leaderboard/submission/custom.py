"""From a submission of a benchmark that is not built in to its entry."""

import pandas as pd

from leaderboard.entries import CustomEntry
from leaderboard.metrics.metric import Metric
from leaderboard.reading import Json
from leaderboard.submission.faults import FaultError, require_in_range

_FIELDS = ("id", "setting", "task", "seed", "repeat", "attempt", "status", "cause", "cut_replies")


def custom_entry(document: Json, digest: str) -> CustomEntry:
    runs = document["runs"]
    try:
        metrics = list(map(Metric.from_json, document["metrics"]))
    except ValueError as error:
        raise FaultError(f"metrics: {error}") from None
    names = [metric.name for metric in metrics]
    for name in (name for name in names if [*_FIELDS, *names].count(name) > 1):
        raise FaultError(f"metrics: the name {name} is taken")
    if {run["setting"] for run in runs} != document["settings"].keys():
        raise FaultError("settings are not those of the runs")
    values = pd.DataFrame([run.get("metrics", {}) for run in runs], columns=names, dtype=float)
    require_in_range(values, metrics)
    return CustomEntry(
        **document["agent"],
        benchmark=document["benchmark"],
        digest=digest,
        models=document["models"],
        metrics=metrics,
        runs=pd.DataFrame(runs, columns=_FIELDS).join(values),
        settings=document["settings"],
    )
