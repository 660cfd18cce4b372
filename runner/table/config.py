"""The settings of a table job. docs/dpbench.md explains the rules behind them."""

from dataclasses import fields
from typing import Annotated, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from dpbench.limits import require_playable
from dpbench.rules import Rules
from runner.config.schema import Amount, Count, JobConfig, ModelConfig, Settings, Whole
from runner.config.values import TO_PLAY


class TableCondition(Settings):
    benchmark: Literal["dpbench"]
    name: str
    mode: Literal["simultaneous", "sequential"]
    communication: bool


class TableConfig(JobConfig):
    condition: TableCondition
    philosophers: Annotated[Whole, Field(ge=2)] = 5
    episodes: Count = 20
    max_timesteps: Count = 30
    max_rounds: Count | None = None
    prompt: str = "default"
    parser: Literal["default", "legacy", "recorded"] = "default"
    memory_window: Annotated[Whole, Field(ge=0)] = 0
    memory_scope: Literal["seat", "table"] = "seat"
    communication_rounds: Count = 1
    deadlock_terminal: bool = True
    backoff_threshold: Annotated[Whole, Field(ge=0)] = 0
    backoff_probability: Annotated[Amount, Field(le=1)] = 0.5
    tie_break: Literal["seat_order", "symmetric"] = "seat_order"
    show_published: bool = False

    @field_validator("model")
    @classmethod
    def _sample_as_published(cls, model: ModelConfig) -> ModelConfig:
        return model.with_defaults(temperature=0.7, max_tokens=1024, cap=16384)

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
