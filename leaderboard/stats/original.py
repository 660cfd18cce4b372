"""The original TeamBench's two formats: its submission, and its ablation summary."""

import math
import re
from dataclasses import replace

import pandas as pd

from generators.digest import digest
from generators.errors import TaskError
from generators.info import DIFFICULTIES, category_named
from leaderboard.conditions import CONDITIONS, FULL
from leaderboard.entries import TeamEntry
from leaderboard.errors import LeaderboardError
from leaderboard.reading import Json
from leaderboard.stats.team import team_figures
from leaderboard.submission.team import runs_frame
from leaderboard.text import shown

CREDIT = "The TeamBench authors, arXiv 2605.07073"
_COLUMNS = dict(
    zip(("oracle", "restricted", "no_plan", "no_verify", "team"), CONDITIONS, strict=True)
)


def original_submission(document: Json, entry: TeamEntry) -> Json | None:
    """It has a place for the `full` condition's finished runs only. None without any."""
    runs = [r for r in document["runs"] if r["condition"] == FULL and r["status"] == "ok"]
    if not runs:
        return None
    full = team_figures(replace(entry, runs=entry.runs[entry.runs["condition"] == FULL]))
    overall = team_figures(entry, ()).query("metric == 'tni' and note == ''")
    values = dict(pd.concat([full[full["by"] == "all"], overall])[["metric", "value"]].to_numpy())
    rates = full[full["metric"] == "pass_rate"]
    by = {
        str(name): dict(rows[["group", "value"]].to_numpy()) for name, rows in rates.groupby("by")
    }
    aggregate = {
        "success_rate": values["pass_rate"],
        "pass_at_k": values.get("pass_at_3"),
        "avg_partial_score": values["partial_score"],
        "verifier_error_catch_rate": 1 - values.get("false_accept_rate", math.nan),
        "tni": values.get("tni"),
        "per_difficulty": by["difficulty"],
        "per_domain": by["category"],
        "per_language": by.get("language", {}),
    }
    return {
        "team_id": entry.name,
        "models": {seat: model["title"] for seat, model in entry.models.items()},
        "aggregate": {key: v for key, v in aggregate.items() if v is not None and v == v},
        "tasks": [_original_task(run, document["tasks"][run["task"]]) for run in runs],
    }


def _original_task(run: Json, task: Json) -> Json:
    score, turns = run["score"], run["usage"]["turns"]
    return {
        "task_id": run["task"],
        "seed": run["seed"],
        **{key: score[key] for key in ("pass", "partial_score", "failure_modes")},
        "secondary": {key: score[key] for key in ("checks_passed", "checks_total")},
        "languages": task["languages"],
        **({"difficulty": task["difficulty"]} if task["difficulty"] in DIFFICULTIES else {}),
        **({} if turns is None else {"total_turns": turns}),
    }


def ablation_entry(summary: Json, source: object) -> TeamEntry:
    """Only the scores are read. Whatever the file derives from them is computed again."""

    def refuse(fault: str) -> LeaderboardError:
        return LeaderboardError(f"{source}: per_task{fault}.\nName an ablation_summary.json.")

    listed = summary["per_task"]
    if not isinstance(listed, list) or not 0 < len(listed) <= 5000:
        raise refuse(" must be a list of 1 to 5,000 tasks")
    tasks, rows = {}, []
    for index, row in enumerate(listed):
        task = row.get("task_id") if isinstance(row, dict) else None
        if not isinstance(task, str) or task in tasks:
            raise refuse(f"[{index}] needs a task_id of its own")
        tasks[task] = {"version": "", "category": _category(task), "languages": ()}
        for column, condition in _COLUMNS.items():
            if (value := row.get(column)) is None:
                continue
            if type(value) not in (int, float) or not 0 <= value <= 1:
                raise refuse(f"[{index}].{column} must be from 0 to 1, not {shown(value)}")
            run = {"task": task, "seed": 0, "condition": condition, "instance": "", "status": "ok"}
            rows.append(run | {"workspace_score": value})
    if not rows:
        raise refuse(" holds no score")
    return TeamEntry(
        title="TeamBench ablation",
        kind="published",
        digest=digest(summary),
        models={},
        suite="published",
        suite_size=len(tasks),
        protocol="published",
        settings={},
        tasks=pd.DataFrame.from_dict(tasks, orient="index")
        .assign(difficulty=None)
        .rename_axis("task"),
        runs=runs_frame(rows),
    )


def _category(task_id: str) -> str:
    try:
        return category_named(re.split(r"[\d_]", task_id)[0])
    except TaskError:
        return "other"
