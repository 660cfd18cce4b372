"""The settings of a table job. docs/dpbench.md explains the rules behind them."""

from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from dpbench.forks import seat_name
from dpbench.limits import require_playable
from dpbench.rules import Rules, release_of
from dpbench.scripted import OPTIMAL
from runner.config.defaults import read_defaults
from runner.config.schema import Amount, Count, JobConfig, ModelConfig, Settings, Whole
from runner.config.values import TO_PLAY

_TABLE = read_defaults("base/dpbench")


class TableCondition(Settings):
    benchmark: Literal["dpbench"]
    name: str
    mode: Literal["simultaneous", "sequential"]
    communication: bool


def _with_defaults(model: ModelConfig) -> ModelConfig:
    return model.with_defaults(**read_defaults("sampling")["dpbench"])


class Seats(Settings):
    """The model in each seat of a mixed table."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Annotated[ModelConfig, AfterValidator(_with_defaults)]]


class TableConfig(JobConfig):
    condition: TableCondition
    release: Annotated[Literal["0.1", "0.2"], BeforeValidator(release_of)] = _TABLE["release"]
    seats: tuple[str, ...] | None = _TABLE["seats"]
    """As typed. The planner turns it into `roles`, which is what a run stores."""
    roles: Seats | None = None
    philosophers: Annotated[Whole, Field(ge=2)] = _TABLE["philosophers"]
    episodes: Count = _TABLE["episodes"]
    max_timesteps: Count = _TABLE["max_timesteps"]
    max_rounds: Count | None = _TABLE["max_rounds"]
    prompt: str = _TABLE["prompt"]
    prompt_variant: str | None = _TABLE["prompt_variant"]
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
        return _with_defaults(model)

    @model_validator(mode="after")
    def _rules_hold(self, info: ValidationInfo) -> Self:
        rules = self.rules
        if info.context == TO_PLAY:
            require_playable(rules, self.episodes)
        if self.parser == "recorded" and self.model.kind != "replay":
            raise ValueError("parser=recorded goes with model=replay")
        for seat, model in self.mixed.items():
            if model.kind == "replay" or (model.kind, model.name) == ("scripted", OPTIMAL):
                raise ValueError(
                    f"{model.title} plays a whole table, so it cannot take {seat} alone. "
                    "Seat a model or another scripted agent there"
                )
        return self

    @property
    def mixed(self) -> dict[str, ModelConfig]:
        """By each seat's name. Empty where one model has every seat."""
        models = dict(self.roles or ())
        return {seat: models[seat] for seat in map(seat_name, range(len(models)))}

    @property
    def models(self) -> list[ModelConfig]:
        return list(self.mixed.values()) or [self.model]

    def key_of(self, model: ModelConfig) -> str:
        """`model.KEY` reaches every seat that is not scripted."""
        if all(other == model or other.kind == "scripted" for other in self.models):
            return "model"
        return next(f"roles.{seat}" for seat, own in self.mixed.items() if own == model)

    def model_of(self, seat: int) -> ModelConfig:
        model: ModelConfig = getattr(self.roles, seat_name(seat)) if self.roles else self.model
        return model

    @property
    def rules(self) -> Rules:
        return Rules.of(dict(self) | dict(self.condition))
