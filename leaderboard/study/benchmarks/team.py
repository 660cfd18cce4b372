"""Teams, where a run meets only the seats and limits of its own roles."""

from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from leaderboard.conditions import FULL, ORACLE, PUBLISHED, RESTRICTED, SEATS, SHARED_SEAT, shape_of
from leaderboard.entries import TeamEntry
from leaderboard.export.protocol import BY_ROLE, flat_settings, team_settings, unmet_settings
from leaderboard.export.team import condition_name
from leaderboard.interview import USUAL_QUESTIONS, with_allowance
from leaderboard.metrics.metric import Metric
from leaderboard.metrics.team import METRICS, PASSES, TEAMWORK, VERDICTS, every_metric, role_metrics
from leaderboard.reading import Json
from leaderboard.seats import published_seat
from leaderboard.stats.paired import figure_difference
from leaderboard.stats.team import figure_of, team_figures
from leaderboard.study.benchmarks.base import Analysis, identified, published
from leaderboard.study.models import Names, model_keys, without_keys
from leaderboard.study.rows import Row, Setting, as_typed, flattened
from leaderboard.submission.team import runs_frame, stored_score

_USUAL_TURNS = dict.fromkeys((*SEATS, ORACLE), 20) | {RESTRICTED: 30}
"""What `team.turns=null` gives. Format 1 stored these numbers in its place."""


class TeamAnalysis(Analysis):
    name = TeamEntry.benchmark
    team = FULL
    apart = ("condition",)
    nulls = (("team.message_limit", "no limit"), ("team.turns", "default"))

    def metrics(self, results: Sequence[Json]) -> list[Metric]:
        roles = {role for result in results for role in result["metrics"].get("roles", ())}
        names = [f"roles.{role}.{metric.name}" for role in roles for metric in METRICS]
        by_role = (
            replace(own, key=own.name, title=f"{metric.title}: {own.title}")
            for metric, each in role_metrics(names).items()
            for own in each
        )
        on_partial = (
            replace(m, name=f"{m.name}_partial", title=f"{m.title}, on partial scores")
            for m in TEAMWORK
        )
        return [*every_metric().values(), *on_partial, *by_role]

    def spans_conditions(self, metric: Metric) -> bool:
        return metric.key in {one.key for one in TEAMWORK}

    def counted(self, metric: Metric, rows: Sequence[Row]) -> str:
        is_over_tasks = self.spans_conditions(metric) or metric in (*PASSES, *VERDICTS)
        return "task" if is_over_tasks else super().counted(metric, rows)

    def has(self, metric: Metric, rows: Sequence[Row]) -> bool:
        return {ORACLE, RESTRICTED, FULL} <= {row.get("condition") for row in rows}

    def values(self, result: Json, metrics: Sequence[Metric]) -> dict[str, float | None]:
        score = result["details"]["score"]
        scores = stored_score(score) if "secondary" in score else score
        numbers = {key: value for key, value in scores.items() if isinstance(value, int | float)}
        return super().values(result | {"metrics": numbers | result["metrics"]}, METRICS)

    def setting(self, result: Json, names: Names, choices: Json) -> Setting:
        config, provenance = result["config"], result["provenance"]
        name = names.of(config["model"], choices.get("model"))
        keys, _, _ = model_keys("model", config["model"], name)
        met: set[str] = set()
        for seat, model in config["roles"].items():
            agent = provenance["agents"].get(seat)
            option = choices.get(f"roles.{seat}") or (name if model == config["model"] else None)
            known = identified(model, agent and agent.get("identity"), result)
            own, meeting, _ = model_keys(f"roles.{seat}", known, names.of(model, option))
            keys, met = keys | own, met | (meeting if agent else set())
        team: Json = {}
        unmet = unmet_settings(result)
        for key, value in flattened(without_keys(flat_settings(result))):
            limit, _, role = key.partition(".")
            typed_as = [f"team.{key}", *[f"role.{role}.{limit}"] * bool(role)]
            team |= dict.fromkeys(typed_as, value)
            met |= set() if key in unmet else set(typed_as)
        stored = config.get("team", {}).get("questions", USUAL_QUESTIONS)
        allowed = provenance.get("questions")
        team["team.questions"] = stored if allowed is None else allowed
        met |= set() if allowed is None else {"team.questions"}
        limits = {f"team.{key}": _as_one(key, team_settings(result)[key]) for key in BY_ROLE}
        shared = keys | team | limits
        members = provenance.get("roles") or {}
        roles = {role: one for role, one in config.get("role", {}).items() if role in members}
        own = dict(flattened({"condition": shape_of(config["condition"]), "role": roles}))
        own = {key: value for key, value in own.items() if key.split(".")[-1] not in BY_ROLE}
        own |= {"condition": condition_name(result), "suite": provenance["suite"]}
        keys = shared | own | {"tasks_dir": config.get("tasks_dir")}
        return Setting(self.name, keys, frozenset({*met, *own}), frozenset(shared.keys() - met))

    def sample_keys(self, result: Json) -> Json:
        task = result["provenance"]["task"]
        about = {f"task.{key}": task[key] for key in ("version", "category", "difficulty")}
        return super().sample_keys(result) | about

    def results(self, document: Json, run: Json) -> Json:
        name = run["condition"]
        unknown = {"phases": list(SEATS), "attested_by": None}
        defined = document.get("conditions", {}).get(name) or PUBLISHED.get(name, unknown)
        roles = defined.get("roles") or {role: {} for role in defined["phases"]}
        seats = {
            own.get("model") or published_seat(role)
            for role, own in roles.items()
            if role not in defined.get("scripted", ())
        }
        models = {seat: published(model) for seat, model in document["models"].items()}
        # A submission does not say which was `model`, so it is the one in the most seats.
        held = [models[SHARED_SEAT], *models.values()]
        model = max(held, key=held[1:].count)
        settings: Json = {key: {} for key in BY_ROLE}
        for key, value in document["protocol"]["settings"].items():
            limit, _, role = key.partition(".")
            if role and limit in BY_ROLE:
                settings[limit][role] = value
            elif limit not in BY_ROLE:
                settings[key] = value
        score, usage = run.get("score", {}), run.get("usage", {})
        totals = {metric.key: usage[metric.name] for metric in METRICS if metric.name in usage}
        return {
            "condition": name.removesuffix(with_allowance("", defined.get("questions", 0))),
            "config": {"task": run["task"], "condition": defined, "model": model, "roles": models},
            "metrics": run.get("metrics", {}) | usage | totals,
            "details": {"score": score, "failure_modes": score.get("failure_modes", [])}
            | {"limits_hit": run.get("limits_hit", [])},
            "provenance": {key: run.get(key) for key in ("instance", "grader")}
            | {"questions": defined.get("questions")}
            | {"suite": document["suite"]["name"], "task": document["tasks"][run["task"]]}
            | {"settings": settings, "agents": {seat: {"title": seat} for seat in seats}},
        }

    def figure(self, metric: Metric, rows: Sequence[Row]) -> Json | None:
        if not self._is_derived(metric):
            return super().figure(metric, rows)
        found = team_figures(self._entry(metric, rows), (), metrics=[metric.name])
        columns = ["value", "low", "high", "n", "note"]
        return dict(found[columns].iloc[0]) if len(found) else None

    def difference(self, metric: Metric, *sides: Sequence[Row]) -> Json | None:
        if not self._is_derived(metric):
            return super().difference(metric, *sides)
        first, second = (self._whole(metric, rows) for rows in sides)
        if not (common := first & second):
            return None
        kept = ([row for row in rows if row.run.instance in common] for rows in sides)
        one, other = (figure_of(self._entry(metric, rows), metric.name) for rows in kept)
        found = figure_difference(one, other) if one and other else None
        notes = {(self.figure(metric, rows) or {}).get("note") for rows in sides}
        return found and found | {"instances": len(common), "note": ", ".join(filter(None, notes))}

    def _is_derived(self, metric: Metric) -> bool:
        return self.spans_conditions(metric) or (
            metric.name in every_metric() and metric not in METRICS
        )

    def _whole(self, metric: Metric, rows: Sequence[Row]) -> set[tuple[object, ...]]:
        """The instances that are finished in each of the three conditions that the rows have."""
        names = {ORACLE, RESTRICTED, FULL} & {row.get("condition") for row in rows}
        done = [row for row in rows if row.run.is_ok]
        each = ({r.run.instance for r in done if r.get("condition") == name} for name in names)
        return {row.run.instance for row in done}.intersection(*each)

    def _entry(self, metric: Metric, rows: Sequence[Row]) -> TeamEntry:
        """For any other figure the rows are one sample, even if they were pooled on request."""
        spans = self.spans_conditions(metric)
        records = [_record(row) | ({} if spans else {"condition": FULL}) for row in rows]
        tasks = pd.DataFrame(index=sorted({record["task"] for record in records}))
        blank: Json = dict(title="", kind="model", digest="", models={}, suite="", protocol="")
        runs = runs_frame(records)
        return TeamEntry(**blank, suite_size=len(tasks), settings={}, tasks=tasks, runs=runs)


def _record(row: Row) -> Json:
    run, details = row.run, row.run.result.get("details", {})
    record = {**run.keys, "condition": row.get("condition"), "status": run.result["status"]}
    if not run.is_ok:
        return record
    verdict = {key: details["score"][key] for key in ("attestation", "workspace_passed")}
    return run.values | record | verdict | {"limit_hit": bool(details["limits_hit"])}


def _as_one(key: str, limits: Json) -> object:
    """As it is typed for all roles at once. Limits that differ are spelt out."""
    if key == "turns" and limits == _USUAL_TURNS:
        return None
    if len(values := set(limits.values())) <= 1:
        return next(iter(values), None)
    return ", ".join(f"{role}={as_typed(limit)}" for role, limit in sorted(limits.items()))
