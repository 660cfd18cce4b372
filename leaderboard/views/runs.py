"""The runs behind an entry, as data that run.html shows as text."""

import json
from collections.abc import Iterator, Sequence

from dpbench.game import Episode
from dpbench.transcript import episode_text, outcome
from leaderboard.flags import in_words
from leaderboard.metrics.metric import Metric
from leaderboard.metrics.team import FLOOR
from leaderboard.reading import Json
from leaderboard.submission.decisions import letter
from leaderboard.submission.table import replayed, seats_of
from leaderboard.text import count
from leaderboard.views.cells import number
from leaderboard.views.wording import condition_title

_MOST_EPISODES = 100
_LONGEST_FILE = 100_000
_OBJECTIONS = {
    "fail": "The verdict was fail.",
    "missing": "None was written.",
    "bad": "It cannot be read.",
}


def sample_name(run: Json) -> str:
    extras = [
        f"{key} {run[key]}" for key, usual in (("repeat", 0), ("attempt", 1)) if run[key] != usual
    ]
    return ", ".join([f"seed {run['seed']}", *extras])


def _remarks(run: Json) -> Json:
    remarks = {
        "Cut replies in this run": run.get("cut_replies"),
        "Flagged for": in_words(run.get("flags", ())),
    }
    return {name: value for name, value in remarks.items() if value}


def _base(run: Json, group: str, label: str) -> Json:
    """All that there is to show of a run in error."""
    shown = {"id": run["id"], "group": group, "label": label}
    return shown | {"state": "error", "cause": run.get("cause")}


def _failures(run: Json) -> Iterator[tuple[str, str]]:
    """What failed, and how. Only a whole transcript holds what a check got and wanted."""
    score, events = run["score"], run.get("transcript", [])
    said = [text for *kind, text in events if kind == ["grader", "failed"]]
    if objection := _OBJECTIONS.get(score["attestation"]):
        yield "attestation", objection
    for name, holds in (*score["goals"].items(), *score["guards"].items()):
        if not holds:
            start = f"{name}: "
            yield name, next((t.removeprefix(start) for t in said if t.startswith(start)), "")


def team_run(run: Json) -> Json:
    shown = _base(run, condition_title(run["condition"]), sample_name(run))
    if run["status"] != "ok":
        return shown
    score, usage, work = run["score"], run["usage"], run["work"]
    floor = run.get("metrics", {}).get(FLOOR.name)
    facts = {
        "Result": "pass" if score["pass"] else "fail",
        "Workspace score": number(score["workspace_score"], "score"),
        FLOOR.title: None if floor is None else number(floor, "score"),
        "Partial score": number(score["partial_score"], "score"),
        "Attestation": score["attestation"].replace("_", " "),
        "Turns": usage["turns"],
        "Cost": None if usage["cost_usd"] is None else number(usage["cost_usd"], "usd"),
        "Limits hit": ", ".join(run["limits_hit"]) or None,
        **_remarks(run),
    }
    files = [[path, _content(file)] for path, file in work["files"].items()]
    files += [[path, "(deleted)"] for path in work["deleted"]]
    if work["attestation"] is not None:
        files.append(["attestation.json", _content({"text": work["attestation"]})])
    return shown | {
        "state": facts["Result"],
        "facts": {name: value for name, value in facts.items() if value is not None},
        "failures": list(_failures(run)),
        "checks": [*score["goals"].items(), *score["guards"].items()],
        "events": [e for e in run.get("transcript", []) if e[:2] != ["grader", "failed"]],
        "files": files,
    }


def custom_run(run: Json, metrics: Sequence[Metric]) -> Json:
    shown = _base(run, run["task"], sample_name(run))
    if run["status"] != "ok":
        return shown
    values = ((metric, run["metrics"].get(metric.name)) for metric in metrics)
    facts = {m.title: number(value, m.style) for m, value in values if value is not None}
    details = run.get("details", {}).items()
    return shown | {
        "state": "done",
        "facts": facts | _remarks(run),
        "events": run.get("transcript", []),
        "files": [[name, _content({"text": _as_text(value)})] for name, value in details],
    }


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _content(file: Json) -> str:
    if "text" not in file:
        return f"(a link to {file['link']})" if "link" in file else "(not text)"
    text: str = file["text"]
    return text[:_LONGEST_FILE] + "\n(the rest is in the submission)" * (len(text) > _LONGEST_FILE)


def table_runs(run: Json) -> Iterator[Json]:
    if run["status"] != "ok":
        yield _base(run, sample_name(run), "run")
        return
    held = len(run["episodes"])
    cut = f", the first {_MOST_EPISODES} of {count(held, 'episode')}" * (held > _MOST_EPISODES)
    seats = {seat: agent["title"] for seat, agent in seats_of(run).items()}
    for place in range(min(held, _MOST_EPISODES)):
        episode = replayed(run, place)
        yield _base(run, sample_name(run) + cut, f"episode {place}") | {
            "state": "fail" if episode.deadlock else "pass",
            "facts": {"Outcome": outcome(episode), **seats, **_remarks(run)},
            "moves": _moves(episode),
            "text": episode_text(episode),
        }


def _moves(episode: Episode) -> list[str]:
    """For each seat, a letter for each of its turns. E is a turn that ends in a meal."""
    seats = [""] * len(episode.meals)
    for step in episode.steps:
        for seat, decision in zip(step.seats, step.decisions, strict=True):
            seats[seat] += (
                "E" if seat in step.fed else "?" if decision.invalid else letter(decision)
            )
    return seats
