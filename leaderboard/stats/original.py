"""The original TeamBench's formats: a submission, an ablation summary and a result file."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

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
from leaderboard.text import one_line, shown

CREDIT = "The TeamBench authors, arXiv 2605.07073"
EXPORTED = "coordbench"
"""The key under which a result file that we wrote says so."""
COLUMNS = dict(
    zip(("oracle", "restricted", "no_plan", "no_verify", "team"), CONDITIONS, strict=True)
)
_MOST_CONDITIONS = 200
_OF_A_RUN = {
    "task_id": (str, "a task's id"),
    "condition": (str, "a condition's name"),
    "seed": (int, "a whole number"),
    "pass": (bool, "true or false"),
}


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


def is_ablation(document: Json) -> bool:
    """Whether it is the original's summary or one of its result files, and so no submission."""
    return "format_version" not in document and not {"per_task", "model"}.isdisjoint(document)


def ablation_entry(document: Json, source: Path) -> TeamEntry:
    """Only the scores are read. Whatever the file derives from them is computed again."""
    key = next((key for key in ("runs", "raw_runs") if key in document), "per_task")
    listed, most = document.get(key), 5000 if key == "per_task" else 100_000
    try:
        if not isinstance(listed, list) or not 0 < len(listed) <= most:
            raise ValueError(f" must be a list of 1 to {most:,} rows")
        rows = list(_summarised(listed) if key == "per_task" else _runs(listed))
        if not rows:
            raise ValueError(" holds no score")
        if len({row["condition"] for row in rows}) > _MOST_CONDITIONS:
            raise ValueError(f" has more than {_MOST_CONDITIONS} conditions")
    except ValueError as fault:
        raise LeaderboardError(
            f"{source}: {key}{fault}.\nName an ablation_summary.json or a result file."
        ) from None
    model = document.get("model") if key != "per_task" else None
    # The original names a local server's model as `vllm:NAME@ADDRESS`.
    title = one_line(re.sub(r"@\w+://.*", "", str(model or "TeamBench ablation"), flags=re.S))[:200]
    entry = entry_of(rows, title, digest(document))
    if key != "per_task":
        entry.settings = {"file": source.name}
    if EXPORTED in document:
        entry.suite = entry.protocol = "exported"
    return entry


def entry_of(rows: list[Json], title: str, own_digest: str = "") -> TeamEntry:
    """Of runs that have scores, and no work behind them."""
    ids = dict.fromkeys(row["task"] for row in rows)
    tasks = {task: {"version": "", "category": _category(task), "languages": ()} for task in ids}
    return TeamEntry(
        title=title,
        kind="published",
        digest=own_digest,
        models={},
        suite="published",
        suite_size=len(tasks),
        protocol="published",
        settings={},
        tasks=pd.DataFrame.from_dict(tasks, orient="index")
        .assign(difficulty=None)
        .rename_axis("task"),
        runs=runs_frame([{"instance": "", "status": "ok"} | row for row in rows]),
    )


def usual_id(task_id: str) -> str:
    """Some of the original's files write the prefix of an id in small letters."""
    return re.sub(r"^[a-z]+(?=\d+_)", lambda prefix: prefix[0].upper(), task_id)


def _summarised(listed: list[Any]) -> Iterator[Json]:
    seen = set()
    for index, row in enumerate(listed):
        task = row.get("task_id") if isinstance(row, dict) else None
        if not isinstance(task, str) or task in seen:
            raise ValueError(f"[{index}] needs a task_id of its own")
        seen.add(task)
        for column, condition in COLUMNS.items():
            if row.get(column) is not None:
                score = _share(row[column], f"[{index}].{column}")
                yield {"task": task, "seed": 0, "condition": condition, "workspace_score": score}


def _runs(listed: list[Any]) -> Iterator[Json]:
    """A row in error keeps the score that the original counts for it. No mean of ours does."""
    for index, row in enumerate(listed):
        for key, (kind, words) in _OF_A_RUN.items():
            if not isinstance(row, dict) or type(row.get(key)) is not kind or row[key] == "":
                raise ValueError(f"[{index}].{key} must be {words}")
        secondary = row["secondary"] if isinstance(row.get("secondary"), dict) else {}
        given = (row.get("partial_score"), secondary.get("partial_score"), int(row["pass"]))
        score = next(value for value in given if value is not None)
        yield {
            "task": usual_id(row["task_id"]),
            **{key: row[key] for key in ("seed", "condition", "pass")},
            "status": "ok" if row.get("error") is None else "error",
            "partial_score": _share(score, f"[{index}].partial_score"),
        }


def _share(value: Any, place: str) -> float:
    if type(value) not in (int, float) or not 0 <= value <= 1:
        raise ValueError(f"{place} must be from 0 to 1, not {shown(value)}")
    return float(value)


def _category(task_id: str) -> str:
    try:
        return category_named(re.split(r"[\d_]", task_id)[0])
    except TaskError:
        return "other"
