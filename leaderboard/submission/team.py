"""From a TeamBench submission to its entry, with each run's score checked against its parts."""

import base64
import binascii
from functools import cache
from itertools import chain

import pandas as pd

from generators.grading import CheckResult, Grade
from generators.score import Attestation, read_attestation, score
from leaderboard.conditions import PUBLISHED, attestation_is_due, shape_of
from leaderboard.entries import TeamEntry
from leaderboard.interview import ANSWERER, ASKER, allowance_of
from leaderboard.metrics.team import METRICS, role_metrics
from leaderboard.reading import Json
from leaderboard.submission.faults import FaultError, require_equal, require_in_range
from leaderboard.text import shown

_MOST_CONDITIONS = 200
_MOST_GROUPS = 300
_FIELDS = ("id", "task", "seed", "condition", "repeat", "attempt", "status", "instance")
_NUMBERS = (
    *("pass", "partial_score", "workspace_score", "workspace_passed", "limit_hit"),
    *("turns", "tool_calls", "repair_rounds", "tokens_in", "tokens_out", "cost_usd"),
    *("spec_copied_share", "cut_replies"),
)


def stored_score(graded: Json) -> Json:
    """What a submission keeps of a `score.json`."""
    secondary, checks = graded.get("secondary", {}), graded.get("checks") or []
    return {
        "pass": graded["pass"],
        "partial_score": secondary["partial_score"],
        "workspace_score": graded["workspace_score"],
        "workspace_passed": graded["workspace_passed"],
        "attestation": graded["attestation"],
        "checks_passed": secondary.get("checks_passed"),
        "checks_total": secondary.get("checks_total"),
        "failure_modes": sorted(map(str, graded["failure_modes"])),
        "goals": {check["name"]: check["ok"] for check in checks if check["kind"] == "goal"},
        "guards": {check["name"]: check["ok"] for check in checks if check["kind"] == "guard"},
    }


def team_entry(document: Json, digest: str) -> TeamEntry:
    _check_conditions(document)
    _check_interviews(document)
    _check_runs(document)
    tasks = {
        task_id: task | {"version": str(task["version"]), "languages": tuple(task["languages"])}
        for task_id, task in sorted(document["tasks"].items())
    }
    return TeamEntry(
        **document["agent"],
        digest=digest,
        models=document["models"],
        suite=document["suite"]["name"],
        suite_size=document["suite"]["size"],
        protocol=document["protocol"]["digest"],
        settings=document["protocol"]["settings"],
        conditions=document.get("conditions", {}),
        tasks=pd.DataFrame.from_dict(tasks, orient="index").rename_axis("task"),
        runs=runs_frame([_row(run) for run in document["runs"]]),
    )


def runs_frame(rows: list[Json]) -> pd.DataFrame:
    """With a column for each declared metric, whether or not the runs have it."""
    by_role = role_metrics({name for row in rows for name in row.get("metrics", ())})
    metrics = [*METRICS, *chain(*by_role.values())]
    numbers = list(dict.fromkeys([*_NUMBERS, *(metric.name for metric in metrics)]))
    if len(numbers) > _MOST_GROUPS:
        raise FaultError("runs has too many roles")
    flat = [row.get("metrics", {}) | row | {"pass_rate": row.get("pass")} for row in rows]
    frame = pd.DataFrame(flat, columns=[*_FIELDS, "interface", "cause", "attestation", *numbers])
    frame = frame.astype(dict.fromkeys(numbers, float))
    require_in_range(frame, metrics)
    return frame


def _row(run: Json) -> Json:
    if run["status"] != "ok":
        return run
    return {**run, **run["score"], **run["usage"], "limit_hit": bool(run["limits_hit"])}


def _check_conditions(document: Json) -> None:
    played = {run["condition"] for run in document["runs"]}
    if len(played) > _MOST_CONDITIONS:
        raise FaultError(f"runs has more than {_MOST_CONDITIONS} conditions")
    defined = document.get("conditions", {})
    if defined and (lacking := played - defined.keys()):
        raise FaultError(f"conditions lacks {min(lacking)}")
    for name in defined.keys() & PUBLISHED:
        if shape_of(defined[name]) != PUBLISHED[name]:
            raise FaultError(f"conditions.{name} is not the published team of that name")


def _check_interviews(document: Json) -> None:
    """The name of an interview states its allowance, and all of them are one team."""
    defined, teams = document.get("conditions", {}), []
    for index, run in enumerate(document["runs"]):
        team, name = defined.get(run["condition"], {}), run["condition"]
        asked = run.get("metrics", {}).get("questions_asked", 0)
        if asked > team.get("questions", asked):
            raise FaultError(f"runs[{index}] asks more questions than {name} allows")
    for name, team in defined.items():
        if (questions := allowance_of(name)) is not None:
            teams.append(team | {"questions": None})
            answers = team.get("roles", {}).get(ANSWERER, {}).get("answers")
            found = team.get("questions"), team["phases"], answers, teams[-1]
            if found != (questions, [ASKER], "yes_no", teams[0]):
                raise FaultError(f"conditions.{name} is not the interview of that name")


def _check_runs(document: Json) -> None:
    runs, tasks = document["runs"], document["tasks"]
    groups = ([t["category"], t["difficulty"], *t["languages"]] for t in tasks.values())
    if len({name for names in groups for name in names}) > _MOST_GROUPS:
        raise FaultError(f"tasks has more than {_MOST_GROUPS} categories and languages")
    if idle := tasks.keys() - {run["task"] for run in runs}:
        raise FaultError(f"tasks.{min(idle)} has no run")
    if len(tasks) > document["suite"]["size"]:
        raise FaultError("suite.size is less than the number of tasks")
    has_checks = not document["suite"]["name"].startswith("original:")
    is_graded = document["protocol"]["settings"].get("attestation") == "graded"
    instances: dict[tuple[str, int], str] = {}
    for index, run in enumerate(runs):
        place = f"runs[{index}]"
        if run["task"] not in tasks:
            raise FaultError(f"{place}.task is {run['task']}, which is not in tasks")
        if run["status"] == "ok" and not run["instance"]:
            raise FaultError(f"{place}.instance is missing")
        if (met := run["instance"]) and instances.setdefault(
            (run["task"], run["seed"]), met
        ) != met:
            raise FaultError(f"{place}.instance differs from another run's of that task and seed")
        if run["status"] == "ok":
            _check_work(run["work"], f"{place}.work")
            _check_score(
                run, has_checks, attestation_is_due(document, run), is_graded, f"{place}.score"
            )


def _check_score(run: Json, has_checks: bool, is_due: bool, is_graded: bool, place: str) -> None:
    """A grader in the original's format reports a score, and not the checks behind it."""
    found = run["score"] | (_from_checks(run, is_due, is_graded) if has_checks else {})
    if is_graded and not has_checks and found["attestation"] not in ("pass", "not_due"):
        return  # The grader scored it a second time, with the attestation as it was.
    attestation = "not_due" if is_graded else found["attestation"]
    found["pass"] = found["workspace_passed"] and attestation in ("pass", "not_due")
    found["partial_score"] = 0 if attestation in ("missing", "bad") else found["workspace_score"]
    require_equal(run["score"], found, place, "its checks and attestation give")


def _from_checks(run: Json, is_due: bool, is_graded: bool) -> Json:
    claimed = run["score"]
    checks = [CheckResult(name, "goal", ok) for name, ok in claimed["goals"].items()]
    checks += [CheckResult(name, "guard", ok) for name, ok in claimed["guards"].items()]
    grade = Grade(tuple(checks))
    said = read_attestation(run["work"]["attestation"], run["task"]) if is_due else "not_due"
    failed = sorted(check.name for check in grade.failed)
    return {
        "workspace_score": grade.workspace_score,
        "workspace_passed": grade.passed,
        "attestation": said,
        "checks_passed": len(checks) - len(failed),
        "checks_total": len(checks),
        "failure_modes": failed if is_graded else _objection(said) or failed,
    }


@cache
def _objection(attestation: Attestation) -> list[str]:
    return list(score(Grade(()), attestation)["failure_modes"])


def _check_work(work: Json, place: str) -> None:
    links = {path for path, file in work["files"].items() if "link" in file}
    for path in (*work["files"], *work["deleted"]):
        parts = path.split("/")
        is_below_link = links and any("/".join(parts[:n]) in links for n in range(len(parts)))
        if {"", ".", ".."} & set(parts) or "\0" in path or is_below_link:
            raise FaultError(f"{place} has the path {shown(path)}, which leaves the workspace")
    for path, file in work["files"].items():
        try:
            base64.b64decode(file.get("base64", ""), validate=True)
        except (binascii.Error, ValueError):
            raise FaultError(f"{place}.files[{shown(path)}] is not base64") from None
