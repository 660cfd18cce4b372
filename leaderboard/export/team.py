"""TeamBench submissions: one for each model or mixed team."""

import json
from collections import Counter
from collections.abc import Hashable, Iterator
from functools import partial

from generators.digest import digest
from leaderboard.conditions import PUBLISHED, SEATS, shape_of
from leaderboard.export.models import seat_models
from leaderboard.export.pooling import Facts, model_key, pools
from leaderboard.export.protocol import serves_protocol, team_settings
from leaderboard.export.public import has_headers, public_name, public_settings
from leaderboard.export.stored import StoredRun
from leaderboard.export.transcript import transcript_of
from leaderboard.interview import INTERVIEW, with_allowance
from leaderboard.metrics.team import METRICS
from leaderboard.reading import Json
from leaderboard.seats import seated
from leaderboard.submission.team import stored_score
from leaderboard.text import slug

Team = tuple[tuple[str, str], ...]
"""Each seat, with the identity of its model."""


def team_submissions(runs: list[StoredRun], transcripts: str) -> Iterator[Json]:
    studies: dict[tuple[str, str], list[StoredRun]] = {}
    for run in runs:
        provenance = run.result["provenance"]
        studies.setdefault((provenance["suite"], provenance["protocol"]), []).append(run)
    for (suite, _), study in studies.items():
        written, native = set(), {run.result["run_id"] for run in study}
        usable = [
            run
            for run in runs
            if run.result["run_id"] in native
            or (
                run.result["provenance"]["suite"] == suite
                and serves_protocol(run.result, study[0].result)
            )
        ]
        for team, own in _teams(study).items():
            for members in pools(filter(partial(_serves, dict(team)), usable), _facts):
                if not (pooled := frozenset(run.result["run_id"] for run in members)) & native:
                    continue
                founder = next((run for run in own if run.result["run_id"] in pooled), own[0])
                working = {*SEATS, *(seat for run in members for seat in _agents(run))}
                seats = tuple(pair for pair in team if pair[0] in working)
                if (seats, pooled) not in written:  # Teams may differ in a seat that never worked.
                    written.add((seats, pooled))
                    yield _submission(dict(seats), founder.result, members, transcripts)


def _teams(runs: list[StoredRun]) -> dict[Team, list[StoredRun]]:
    """Each team that was configured, with its runs. A run names only the seats that work."""
    identities: dict[str, str] = {}
    configured = []
    seats = [*SEATS, *sorted({seat for run in runs for seat in _agents(run)} - {*SEATS})]
    for run in runs:
        keys = {seat: model_key(_model_in(seat, run.result)) for seat in seats}
        working = {keys[seat]: identity for seat, identity in _agents(run).items()}
        identities = working | identities
        configured.append((keys, working))
    teams: dict[Team, list[StoredRun]] = {}
    for run, (keys, working) in zip(runs, configured, strict=True):
        known = identities | working
        team = tuple((seat, known.get(key, key)) for seat, key in keys.items())
        teams.setdefault(team, []).append(run)
    return teams


def _model_in(seat: str, result: Json) -> Json:
    model: Json = result["config"]["roles"].get(seat) or result["config"]["model"]
    return model


def _serves(team: dict[str, str], run: StoredRun) -> bool:
    """So teams with one Executor share its Oracle and Restricted runs."""
    return all(team.get(seat) == identity for seat, identity in _agents(run).items())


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
    job = task, seed, *_team_key(result), config["repeat"]
    facts: dict[Hashable, object] = {
        task: provenance["task"]["version"],
        (task, seed, "instance"): provenance.get("instance"),
        (task, seed, "interface"): provenance.get("interface"),
        (task, seed, "grader"): provenance.get("grader") if run.is_ok else None,
    }
    if run.format_1.exists and any(has_headers(model["params"]) for model in models.values()):
        return facts
    # A job's identity holds its caps, where it has any.
    caps = tuple(model.get("max_tokens_cap") for model in models.values())
    facts[*job, run.format_1.exists, caps] = result["identity"]
    return facts | {(seat, "model"): a["identity"] for seat, a in provenance["agents"].items()}


def condition_name(result: Json) -> str:
    """Format 1 stored a changed team under the published name."""
    name: str = result["condition"]
    if not name.isascii() or len(name) > 180:  # The format takes no such name.
        return f"{slug(name)}-custom"
    shape = shape_of(result["config"]["condition"])
    return name if PUBLISHED.get(name, shape) == shape else f"{name}-custom"


def _definition(result: Json) -> Json:
    """Format 1 stored no roles, since they could not be changed."""
    more = {key: result["provenance"].get(key) for key in ("roles", "questions")}
    known = {key: value for key, value in more.items() if value is not None}
    return shape_of(result["config"]["condition"]) | known


def _variant(result: Json) -> str:
    """Tells apart custom teams of one name."""
    if condition_name(result) in PUBLISHED:
        return ""
    condition = result["config"]["condition"]
    return digest([condition["name"], shape_of(condition), result["provenance"].get("team")])[:6]


def _team_key(result: Json) -> tuple[str, str, int | None]:
    return condition_name(result), _variant(result), result["provenance"].get("questions")


def _labels(runs: list[StoredRun]) -> list[str]:
    """Each run's condition in the submission, where one name means one team."""
    keys = [_team_key(run.result) for run in runs]
    variants = Counter(name for name, _ in {key[:2] for key in keys})
    allowances = Counter(key[:2] for key in set(keys))
    labels = []
    for name, variant, questions in keys:
        label = name if variants[name] == 1 else f"{name}-{variant}"
        if questions is not None and (name == INTERVIEW or allowances[name, variant] > 1):
            label = with_allowance(label, questions)
        labels.append(label)
    return labels


def _submission(
    team: dict[str, str], founder: Json, runs: list[StoredRun], transcripts: str
) -> Json:
    provenance, labels = founder["provenance"], _labels(runs)
    models = seat_models({seat: _model_in(seat, founder) for seat in team}, team, runs)
    newest = dict(zip(labels[::-1], runs[::-1], strict=True))
    kinds = [run.result["agent_kind"] for run in runs if run.result["agent_kind"] != "model"]
    titles = [model["title"] for model in models.values()]
    tasks = {run.result["config"]["task"]: run.result["provenance"]["task"] for run in runs[::-1]}
    records = [_record(*pair, transcripts) for pair in zip(runs, labels, strict=True)]
    order = ("task", "seed", "condition", "repeat", "attempt", "started")
    size = max(len(tasks), runs[0].result["provenance"]["suite_tasks"])
    title = titles[0] if len(set(team.values())) == 1 else " / ".join(titles)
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
            "settings": public_settings(team_settings(founder)),
        },
        "conditions": {name: _definition(newest[name].result) for name in sorted(newest)},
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


def _record(run: StoredRun, condition: str, transcripts: str) -> Json:
    result, provenance = run.result, run.result["provenance"]
    record = {"task": result["config"]["task"], "condition": condition}
    record |= run.public() | {key: provenance.get(key) for key in ("instance", "grader")}
    if interface := provenance.get("interface"):
        record["interface"] = interface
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
    if more := dict(_more_metrics(result, record)):
        record["metrics"] = more
    if transcripts != "none" and (events := transcript_of(run, whole=transcripts == "full")):
        record["transcript"] = events
    return record


def _more_metrics(result: Json, record: Json) -> Iterator[tuple[str, float]]:
    """The declared metrics that the run has, and that its score and usage do not hold."""
    for metric in METRICS:
        is_held = metric.name in ("pass_rate", *record["score"], *record["usage"])
        if not is_held and (value := metric.of(result)) is not None:
            yield metric.name, value
        for role, own in result["metrics"].get("roles", {}).items() if metric.by_role else ():
            if own.get(metric.key) is not None:
                yield f"roles.{role}.{metric.name}", own[metric.key]
