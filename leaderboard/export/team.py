"""TeamBench submissions: one for each model or mixed team."""

import json
from collections.abc import Hashable, Iterator
from functools import partial

from leaderboard.entries import SEATS
from leaderboard.export.public import public_model, public_name, public_run, public_settings
from leaderboard.export.stored import StoredRun, editions, model_key
from leaderboard.export.transcript import transcript_of
from leaderboard.submission.reading import Json
from leaderboard.submission.team import stored_score
from leaderboard.text import digest

Team = tuple[str, ...]
"""The identity of each seat's model."""


def team_submissions(runs: list[StoredRun], transcripts: str) -> Iterator[Json]:
    studies: dict[tuple[str, str], list[StoredRun]] = {}
    for run in runs:
        provenance = run.result["provenance"]
        studies.setdefault((provenance["suite"], provenance["protocol"]), []).append(run)
    for study in studies.values():
        for team, founder in _teams(study).items():
            for members in editions(filter(partial(_serves, team), study), _facts):
                yield _submission(team, founder.result, members, transcripts)


def _teams(runs: list[StoredRun]) -> dict[Team, StoredRun]:
    """Each team that was configured, with its latest run. A run names only the seats that work."""
    identities: dict[str, str] = {}
    seated = []
    for run in runs:
        keys = {seat: model_key(run.result["config"]["roles"][seat]) for seat in SEATS}
        working = {keys[seat]: identity for seat, identity in _agents(run).items()}
        identities = working | identities
        seated.append((keys, working))
    teams: dict[Team, StoredRun] = {}
    for run, (keys, working) in zip(runs, seated, strict=True):
        known = identities | working
        teams.setdefault(tuple(known.get(keys[seat], keys[seat]) for seat in SEATS), run)
    return teams


def _serves(team: Team, run: StoredRun) -> bool:
    """So teams with one Executor share its Oracle and Restricted runs."""
    return all(team[SEATS.index(seat)] == identity for seat, identity in _agents(run).items())


def _agents(run: StoredRun) -> dict[str, str]:
    """A model that writes its tool calls as text meets other prompts, and so is another agent."""
    roles = run.result["config"]["roles"]
    return {
        seat: agent["identity"]
        if roles[seat]["tool_calling"] == "native"
        else digest([agent["identity"], roles[seat]["tool_calling"]])
        for seat, agent in run.result["provenance"]["agents"].items()
    }


def _facts(run: StoredRun) -> dict[Hashable, object]:
    provenance, config = run.result["provenance"], run.result["config"]
    task, seed = config["task"], config["seed"]
    return {
        task: provenance["task"]["version"],
        (task, seed, "instance"): provenance.get("instance"),
        (task, seed, "grader"): provenance.get("grader") if run.is_ok else None,
        (task, seed, run.result["condition"], config["repeat"]): run.result["identity"],
    }


def _submission(team: Team, founder: Json, runs: list[StoredRun], transcripts: str) -> Json:
    roles, provenance = founder["config"]["roles"], runs[0].result["provenance"]
    models = {seat: public_model(roles[seat], id_) for seat, id_ in zip(SEATS, team, strict=True)}
    kinds = [run.result["agent_kind"] for run in runs if run.result["agent_kind"] != "model"]
    titles = [model["title"] for model in models.values()]
    tasks = {run.result["config"]["task"]: run.result["provenance"]["task"] for run in runs[::-1]}
    records = [_record(run, transcripts) for run in runs]
    order = ("task", "seed", "condition", "repeat", "attempt", "started")
    size = max(len(tasks), provenance["suite_tasks"])
    title = titles[0] if len(set(team)) == 1 else " / ".join(titles)
    return {
        "benchmark": "teambench",
        "agent": {
            "title": f"{title} ({kinds[0]})" if kinds else title,
            "kind": kinds[0] if kinds else "model",
        },
        "models": models,
        "suite": {"name": public_name(provenance["suite"]), "size": size},
        "protocol": {
            "digest": provenance["protocol"],
            "settings": public_settings(founder["config"]["team"]),
        },
        "tasks": {task_id: stored_task(task) for task_id, task in sorted(tasks.items())},
        "runs": sorted(records, key=lambda record: [record[key] for key in order]),
    }


def stored_task(task: Json) -> Json:
    return {
        "version": task["version"],
        "category": task["category"] or "other",
        "difficulty": task["difficulty"] or "unknown",
        "languages": sorted(set(task["languages"]))[:12],
    }


def _record(run: StoredRun, transcripts: str) -> Json:
    result, provenance = run.result, run.result["provenance"]
    record = {"task": result["config"]["task"], "condition": result["condition"]}
    record |= public_run(result) | {key: provenance.get(key) for key in ("instance", "grader")}
    if not run.is_ok:
        return record
    metrics = result["metrics"]
    counts = ("turns", "tool_calls", "repair_rounds", "spec_copied_share")
    totals = {name: metrics[f"total_{name}"] for name in ("tokens_in", "tokens_out", "cost_usd")}
    record |= {
        "image": str(provenance.get("image_digest")),
        "score": stored_score(result["details"]["score"]),
        "usage": {name: metrics[name] for name in counts} | totals,
        "limits_hit": list(map(str, result["details"]["limits_hit"])),
        "work": json.loads(run.require("work.json")),
    }
    if transcripts != "none" and (events := transcript_of(run, whole=transcripts == "full")):
        record["transcript"] = events
    return record
