"""Submissions of a benchmark that is not built in: one for each agent."""

from collections.abc import Iterator

from generators.digest import digest
from leaderboard.export.models import seat_models
from leaderboard.export.pooling import Facts, model_key, pools
from leaderboard.export.public import public_name, public_settings, without_secrets
from leaderboard.export.stored import StoredRun
from leaderboard.export.transcript import outline
from leaderboard.metrics.metric import COST, Metric, declared_in
from leaderboard.reading import Json
from leaderboard.seats import seated

_NOT_SETTINGS = ("model", "roles", "task", "seed", "repeat")


def custom_submissions(runs: list[StoredRun], transcripts: str) -> Iterator[Json]:
    agents: dict[str, list[StoredRun]] = {}
    for run in runs:
        agents.setdefault(digest(_keys(run.result)), []).append(run)
    for own in agents.values():
        for members in pools(own, _facts):
            result, metrics = members[0].result, _metrics(members)
            models = seat_models(seated(result), _keys(result), members)
            yield {
                "benchmark": result["benchmark"],
                "agent": {"title": public_name(result["agent"]), "kind": result["agent_kind"]},
                "models": models if "roles" in result["config"] else {"model": models.popitem()[1]},
                "metrics": [metric.to_json() for metric in metrics],
                "settings": dict(_setting(run.result) for run in reversed(members)),
                "runs": [_record(run, metrics, transcripts) for run in reversed(members)],
            }


def _keys(result: Json) -> dict[str, str]:
    return {seat: model_key(model) for seat, model in seated(result).items()}


def _facts(run: StoredRun) -> Facts:
    """One name may have stood for several sources, and one config for several prompts."""
    result, config = run.result, run.result["config"]
    job = _setting(result)[0], config["task"], config["seed"], config["repeat"]
    return {"model": result["provenance"].get("model"), job: result["identity"]}


def _metrics(newest_first: list[StoredRun]) -> list[Metric]:
    metrics: dict[str, Metric] = {}
    for metric in (*(m for run in newest_first for m in declared_in(run.result)), COST):
        metrics.setdefault(metric.name, metric)
    return list(metrics.values())


def _setting(result: Json) -> tuple[str, Json]:
    values = {key: value for key, value in result["config"].items() if key not in _NOT_SETTINGS}
    values["version"] = result["provenance"].get("version")
    stated = {"condition": public_name(result["condition"]), "values": public_settings(values)}
    return digest([stated, without_secrets(values)]), stated


def _record(run: StoredRun, metrics: list[Metric], transcripts: str) -> Json:
    result = run.result
    record: Json = {"task": public_name(result["config"]["task"]), "setting": _setting(result)[0]}
    if not run.is_ok:
        return record | run.public()
    record |= run.public() | {"metrics": {metric.name: metric.of(result) for metric in metrics}}
    if public := result["details"].get("public"):
        record["details"] = public
    if transcripts != "none":
        events = [
            [" ".join(f"{k} {v}" for k, v in entry["position"].items()), "says", entry["text"]]
            for entry in run.journal()
            if entry.get("text")
        ]
        record["transcript"] = events if transcripts == "full" else outline(events)
    return record
