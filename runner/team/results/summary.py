"""The table that a TeamBench sweep ends with, and the advice that only all its runs can give."""

from collections.abc import Mapping
from typing import Any

from rich.console import Console

from leaderboard.conditions import ORACLE, PUBLISHED
from leaderboard.interview import INTERVIEW
from leaderboard.metrics.metric import Metric
from leaderboard.metrics.team import METRICS
from runner.console import say
from runner.models.usage import without_advice
from runner.store.result import Result
from runner.summary import MeansSummary
from runner.team.agents.agent import writes_calls_in_text
from runner.team.config import TeamConfig
from runner.team.identity import team_content
from runner.team.results.published import BesidePublished


class TeamSummary(MeansSummary):
    def __init__(self) -> None:
        super().__init__(METRICS)
        self._idle: dict[str, set[str]] = {}
        """For each model that has called no tool in some role, the keys that it is set by."""
        self._able: set[str] = set()
        self._published = BesidePublished()

    def add(self, job: Any, result: Result) -> None:
        super().add(job, result)
        self._published.add(job, result)
        config, notes = job.config, set(map(without_advice, result.notes))
        roles = [name for name, own in result.metrics.get("roles", {}).items() if own["turns"]]
        models = {r: config.model_of(r) for r in roles if r not in config.condition.scripted}
        for role, model in models.items():
            is_idle = no_tool_note(model.title, f"the {role}") in notes
            if no_tool_note(model.title, "a role") in notes:  # Release 0.1.0 did not say which.
                is_alone = len(models) == len(roles) and all(m == model for m in models.values())
                is_idle = not (is_alone and result.metrics["tool_calls"])
            if is_idle and model.kind == "litellm":
                self._idle.setdefault(model.title, set()).add(model_key(config, role))
            elif not (is_idle or writes_calls_in_text(model)):
                self._able.add(model.title)

    def print(self, console: Console) -> None:
        super().print(console)
        self._published.print(console)
        for title in sorted(self._idle.keys() - self._able):
            keys = " ".join(f"{key}.tool_calling=text" for key in sorted(self._idle[title]))
            say(
                console,
                f"note: {title} called no tool in any job. If it cannot, use {keys}",
                "yellow",
            )

    def condition(self, name: str) -> str:
        is_plain = name in (*PUBLISHED, INTERVIEW) or name.endswith("-custom")
        return name if is_plain else f"{name} (custom)"

    def ranked_by(self, conditions: set[str]) -> Metric:
        if conditions - {ORACLE} == {INTERVIEW}:
            return next(metric for metric in METRICS if metric.name == "partial_score")
        return super().ranked_by(conditions)

    def settings(self, config: TeamConfig) -> Mapping[str, Any]:
        """Without those of roles that take no part, since such jobs share their runs."""
        groups = {"team": team_content(config)["team"]}
        groups |= {f"role.{name}": dict(config.role[name]) for name in config.roster.members}
        for seat, model in config.seated.items():
            is_shared = all(other == model for other in config.models)
            groups["model" if is_shared else f"roles.{seat}"] = dict(model)
        pairs = {f"{group}.{k}": value for group, one in groups.items() for k, value in one.items()}
        return pairs | {"tasks_dir": config.tasks_dir}


def no_tool_note(model: str, who: str) -> str:
    return f"{model}: {who} called no tool"


def model_key(config: TeamConfig, role: str) -> str:
    """The key that an override must have to reach the role's model."""
    is_usual = config.model_of(role) == config.model
    return "model" if is_usual else f"roles.{config.roster.seat(role)}"
