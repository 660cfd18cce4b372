"""The settings of a table job. docs/dpbench.md explains the rules behind them."""

from dataclasses import fields
from typing import Annotated, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from dpbench.limits import require_playable
from dpbench.rules import Rules
from runner.config.defaults import read_defaults
from runner.config.schema import Amount, Count, JobConfig, ModelConfig, Settings, Whole
from runner.config.values import TO_PLAY

_TABLE = read_defaults("base/dpbench")


class TableCondition(Settings):
    benchmark: Literal["dpbench"]
    name: str
    mode: Literal["simultaneous", "sequential"]
    communication: bool


class TableConfig(JobConfig):
    condition: TableCondition
    philosophers: Annotated[Whole, Field(ge=2)] = _TABLE["philosophers"]
    episodes: Count = _TABLE["episodes"]
    max_timesteps: Count = _TABLE["max_timesteps"]
    max_rounds: Count | None = _TABLE["max_rounds"]
    prompt: str = _TABLE["prompt"]
    parser: Literal["default", "legacy", "recorded"] = _TABLE["parser"]
    memory_window: Annotated[Whole, Field(ge=0)] = _TABLE["memory_window"]
    memory_scope: Literal["seat", "table"] = _TABLE["memory_scope"]
    communication_rounds: Count = _TABLE["communication_rounds"]
    deadlock_terminal: bool = _TABLE["deadlock_terminal"]
    backoff_threshold: Annotated[Whole, Field(ge=0)] = _TABLE["backoff_threshold"]
    backoff_probability: Annotated[Amount, Field(le=1)] = _TABLE["backoff_probability"]
    tie_break: Literal["seat_order", "symmetric"] = _TABLE["tie_break"]
    show_published: bool = _TABLE["show_published"]

    @field_validator("model")
    @classmethod
    def _sample_as_published(cls, model: ModelConfig) -> ModelConfig:
        return model.with_defaults(**read_defaults("sampling")["dpbench"])

    @model_validator(mode="after")
    def _rules_hold(self, info: ValidationInfo) -> Self:
        rules = self.rules
        if info.context == TO_PLAY:
            require_playable(rules, self.episodes)
        if self.parser == "recorded" and self.model.kind != "replay":
            raise ValueError("parser=recorded goes with model=replay")
        return self

    @property
    def rules(self) -> Rules:
        values = dict(self) | dict(self.condition)
        return Rules(**{field.name: values[field.name] for field in fields(Rules)})
