"""A submission as a file of the original TeamBench's `ablation_results`.

Its tools read `runs`, and its leaderboard's check wants `aggregate` and `per_task`, so the file
has all three.
"""

import logging
import math

from leaderboard.conditions import CONDITIONS
from leaderboard.entries import TeamEntry
from leaderboard.metrics.team import FLOOR
from leaderboard.reading import Json
from leaderboard.stats.original import COLUMNS, EXPORTED

log = logging.getLogger("leaderboard")


def ablation_results(document: Json, entry: TeamEntry) -> Json | None:
    """None without a finished run of the five conditions."""
    held = [run for run in document["runs"] if run["condition"] in CONDITIONS]
    if not (runs := [_run(run) for run in held if run["status"] == "ok"]):
        return None
    if not entry.suite.startswith("original:"):
        log.warning(
            "%s did not run the original's tasks, so its leaderboard is no place for it", entry.name
        )
    own = entry.runs[entry.runs["condition"].isin(CONDITIONS) & (entry.runs["status"] == "ok")]
    by_seed = own.groupby(["task", "seed", "condition"])["partial_score"].mean()
    scores = by_seed.groupby(["task", "condition"]).mean().unstack()
    scores = scores.reindex(columns=list(CONDITIONS)).set_axis(list(COLUMNS), axis=1)
    passes = own.groupby("condition")["pass"].agg(["sum", "size"])
    return {
        "schema_version": "1.0",
        "model": entry.name,
        "tasks": list(scores.index),
        "seeds": sorted({run["seed"] for run in runs}),
        "completed": max(run["started"] for run in held),  # A submission holds no later time.
        EXPORTED: {
            "suite": entry.suite,
            "agent_kind": entry.kind,
            "protocol": document["protocol"],
            # The original's tools would count any row of `runs`, with a score of 0.
            "unscored_errors": [_place(run) for run in held if run["status"] != "ok"],
        },
        "aggregate": {
            "task_count": len(scores),
            "run_count": len(runs),
            **{f"avg_{name}": _rounded(mean) for name, mean in scores.mean().items()},
        },
        "per_condition": {
            name: {"passes": int(won), "total": int(total), "success_rate": _rounded(won / total)}
            for name, won, total in passes.itertuples()
        },
        "per_task": [
            {"task_id": task, **{name: _rounded(score) for name, score in row.items()}}
            for task, row in scores.iterrows()
        ],
        "runs": runs,
    }


def _place(run: Json) -> Json:
    return {"condition": run["condition"], "task_id": run["task"], "seed": run["seed"]}


def _run(run: Json) -> Json:
    score = {key: run["score"][key] for key in ("pass", "partial_score", "failure_modes")}
    floor = {name: value for name, value in run.get("metrics", {}).items() if name == FLOOR.name}
    return _place(run) | {"run_id": run["id"], **score, **floor, "error": None}


def _rounded(value: float) -> float | None:
    return None if math.isnan(value) else round(float(value), 4)
