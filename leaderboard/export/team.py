"""TeamBench submissions: one for each model or mixed team."""

import json
from collections.abc import Hashable, Iterator
from functools import partial

from leaderboard.entries import SEATS
from leaderboard.export.models import seat_models
from leaderboard.export.pooling import Facts, model_key, pools
from leaderboard.export.public import has_headers, public_name, public_settings
from leaderboard.export.stored import StoredRun
from leaderboard.export.transcript import transcript_of
from leaderboard.journal import seated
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
        for team, own in _teams(study).items():
            for members in pools(filter(partial(_serves, team), study), _facts):
                pooled = {run.result["run_id"] for run in members}
                founder = next((run for run in own if run.result["run_id"] in pooled), own[0])
                yield _submission(team, founder.result, members, transcripts)


def _teams(runs: list[StoredRun]) -> dict[Team, list[StoredRun]]:
    """Each team that was configured, with its runs. A run names only the seats that work."""
    identities: dict[str, str] = {}
    configured = []
    for run in runs:
        keys = {seat: model_key(run.result["config"]["roles"][seat]) for seat in SEATS}
        working = {keys[seat]: identity for seat, identity in _agents(run).items()}
        identities = working | identities
        configured.append((keys, working))
    teams: dict[Team, list[StoredRun]] = {}
    for run, (keys, working) in zip(runs, configured, strict=True):
        known = identities | working
        team = tuple(known.get(keys[seat], keys[seat]) for seat in SEATS)
        teams.setdefault(team, []).append(run)
    return teams


def _serves(team: Team, run: StoredRun) -> bool:
    """So teams with one Executor share its Oracle and Restricted runs."""
    return all(team[SEATS.index(seat)] == identity for seat, identity in _agents(run).items())


def _agents(run: StoredRun) -> dict[str, str]:
    agents = run.result["provenance"]["agents"]
    return {seat: _agent(m, agents[seat]["identity"]) for seat, m in seated(run.result).items()}


def _agent(model: Json, identity: str) -> str:
    """A model that writes its tool calls as text meets other prompts, and so is another agent."""
    if has_headers(model["params"]):  # Format 1 hashed their values into the identity.
        return model_key(model)
    is_native = model["tool_calling"] == "native"
    return identity if is_native else digest([identity, model["tool_calling"]])


def _facts(run: StoredRun) -> Facts:
    result, provenance, config = run.result, run.result["provenance"], run.result["config"]
    task, seed, models = config["task"], config["seed"], seated(result)
    job = task, seed, result["condition"], config["repeat"]
    facts: dict[Hashable, object] = {
        task: provenance["task"]["version"],
        (task, seed, "instance"): provenance.get("instance"),
        (task, seed, "grader"): provenance.get("grader") if run.is_ok else None,
        job: config.get("condition"),
    }
    if run.early.exists and any(has_headers(model["params"]) for model in models.values()):
        return facts
    # A job's identity holds its caps, where it has any.
    caps = tuple(model.get("max_tokens_cap") for model in models.values())
    facts[*job, run.early.exists, caps] = result["identity"]
    return facts | {(seat, "model"): a["identity"] for seat, a in provenance["agents"].items()}


def _submission(team: Team, founder: Json, runs: list[StoredRun], transcripts: str) -> Json:
    roles, provenance = founder["config"]["roles"], runs[0].result["provenance"]
    identities = dict(zip(SEATS, team, strict=True))
    models = seat_models({seat: roles[seat] for seat in SEATS}, identities, runs)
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
    record |= run.public() | {key: provenance.get(key) for key in ("instance", "grader")}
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
