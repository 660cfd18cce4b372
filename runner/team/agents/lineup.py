"""From the models of a config to the agents of a run."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from runner.config.consent import with_named_software
from runner.config.published import published_entry
from runner.config.schema import ModelConfig
from runner.errors import UserError
from runner.models.identity import model_identity
from runner.team.agents.agent import Agent, Decide, writes_calls_in_text
from runner.team.agents.player import ask_player
from runner.team.agents.replay import open_replay
from runner.team.agents.scripted import TEAMS, scripted
from runner.team.config import TeamConfig
from runner.team.tasks.source import Problem
from runner.team.tasks.suite import Suite

if TYPE_CHECKING:
    from runner.run import Run


def agents_of(config: TeamConfig, problem: Problem, run: "Run") -> dict[str, Agent]:
    # A new attempt is a new sample, which a provider that honours seeds would not give.
    sample = [config.task, config.seed, config.repeat, run.attempt, config.condition.name]
    agents = {}
    for role in config.roster.members:
        model = config.model_of(role)
        decide: Decide | None = None
        if model.kind == "scripted":
            decide = scripted(model.name or "", problem)
        elif model.kind == "replay":
            decide = open_replay(model.path or "").decide
        elif model.kind == "played":
            decide = ask_player
        agents[role] = Agent(model, run, sample, decide)
    return agents


def check(config: TeamConfig, suite: Suite) -> None:
    """Refuse a model that cannot take its seat, and published figures of other tasks."""
    if config.published:
        published_entry(config.published)
        if not suite.is_original(config.task):
            raise UserError(
                f"published={config.published} is of the original's tasks, and {config.task} is "
                "not one of them.\nSet tasks_dir to the original's tasks."
            )
    for model in config.models:
        if model.kind == "scripted" and model.name not in TEAMS:
            raise UserError(
                f"{model.name} cannot work in a team, and {config.task} is a team task.\n"
                f"The scripted teams are {' and '.join(TEAMS)}, as in model=mock."
            )
        if is_reference(model) and suite.is_original(config.task):
            raise UserError(
                f"{config.task} is in the original's format, which has no reference solution.\n"
                "Use model=mock to try the suite."
            )
        if model.kind == "replay":
            was = open_replay(model.path or "").config
            if (was.task, was.seed) != (config.task, config.seed):
                raise UserError(
                    f"{model.path} is a run of another instance.\n"
                    f"Replay it with task={was.task} seed={was.seed}."
                )
        identity(model)  # Finds a wrong name or target.


def identity(model: ModelConfig) -> dict[str, Any]:
    if model.kind == "replay":
        return {"replay": open_replay(model.path or "").digest}
    return model_identity(model) | {"in_text": writes_calls_in_text(model)}


def is_reference(model: ModelConfig) -> bool:
    return (model.kind, model.name) == ("scripted", "reference")


def with_recorded_settings(values: dict[str, Any]) -> dict[str, Any]:
    """`model=replay` takes the team and the settings of its recording."""
    if path := _replay_path(values.get("model")):
        replay = open_replay(path)
        if values["task"] == replay.config.task:
            recorded = replay.settings() | {"tasks_dir": replay.config.tasks_dir}
            return values | with_named_software(recorded, values)
    return values


def with_recorded_labels(values: dict[str, Any]) -> dict[str, Any]:
    """A replayed seat bears the recorded model's name."""
    roles = dict(values["roles"])
    for seat, model in roles.items():
        if path := _replay_path(model):
            roles[seat] = model | {"label": model.get("label") or open_replay(path).label(seat)}
    return values | {"roles": roles}


def _replay_path(model: Any) -> str | None:
    is_replay = isinstance(model, Mapping) and model.get("kind") == "replay" and model.get("path")
    return str(model["path"]) if is_replay else None
