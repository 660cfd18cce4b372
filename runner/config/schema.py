"""The settings that every job has, whatever its benchmark."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from runner import secrets
from runner.config.defaults import read_defaults

_JOB = read_defaults("base/job")
_MODEL = _JOB["model"]
_SEED = read_defaults("seeds/single")["seeds"][0]


def _refuse_bool(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("it must be a number")
    return value


Whole = Annotated[int, BeforeValidator(_refuse_bool)]
Count = Annotated[Whole, Field(ge=1)]
Amount = Annotated[float, BeforeValidator(_refuse_bool), Field(ge=0)]
Positive = Annotated[Amount, Field(gt=0)]
AgentKind = Literal["model", "scripted", "replayed", "played"]

# LiteLLM arguments that would undo a promise of ours, with what to use instead.
_RESERVED_PARAMS = {
    "api_base": "model.base_url",
    "api_key": "model.api_key_env",
    "base_url": "model.base_url",
    "drop_params": "nothing: a setting is never dropped silently",
    "max_retries": "model.max_retries",
    "max_tokens": "model.max_tokens",
    "messages": "prompt",
    "model": "model.name",
    "n": "repeat",
    "num_retries": "model.max_retries",
    "seed": "seed",
    "stream": "nothing: replies are read whole",
    "temperature": "model.temperature",
    "timeout": "model.timeout",
}


class Settings(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True
    )


class ModelConfig(Settings):
    """Who answers, and how it is called. docs/configuring.md explains each key."""

    kind: Literal["litellm", "python", "scripted", "replay", "played"] = "litellm"
    name: str | None = _MODEL["name"]
    label: str | None = _MODEL["label"]
    target: str | None = _MODEL["target"]
    path: str | None = _MODEL["path"]

    base_url: str | None = _MODEL["base_url"]
    server: str | None = _MODEL["server"]
    api_key_env: str | None = _MODEL["api_key_env"]
    served_as: str | None = _MODEL["served_as"]
    accept_endings: tuple[str, ...] = tuple(_MODEL["accept_endings"])

    temperature: Amount | Literal["auto"] | None = _MODEL["temperature"]
    max_tokens: Count | Literal["auto"] | None = _MODEL["max_tokens"]
    max_tokens_cap: Count | Literal["auto"] | None = _MODEL["max_tokens_cap"]
    reasoning_effort: str | None = _MODEL["reasoning_effort"]
    params: dict[str, Any] = _MODEL["params"]
    send_seed: bool = _MODEL["send_seed"]
    tool_calling: Literal["native", "text"] = _MODEL["tool_calling"]

    price_in: Amount | None = _MODEL["price_in"]
    price_out: Amount | None = _MODEL["price_out"]
    price_cached: Amount | None = _MODEL["price_cached"]
    prompt_caching: bool = _MODEL["prompt_caching"]

    timeout: Positive = _MODEL["timeout"]
    max_retries: Annotated[Whole, Field(ge=0)] = _MODEL["max_retries"]
    retry_delay: Amount = _MODEL["retry_delay"]
    direct: bool = _MODEL["direct"]

    @model_validator(mode="before")
    @classmethod
    def _move_keys_to_the_environment(cls, values: Any) -> Any:
        if not isinstance(values, Mapping):
            return values
        values = dict(values)
        if (key := values.pop("api_key", None)) is not None:
            values["api_key_env"] = secrets.stash(str(key))
        values["params"] = secrets.hide(values.get("params") or {})
        return values

    @field_validator("accept_endings", mode="before")
    @classmethod
    def _one_ending_needs_no_list(cls, value: Any) -> Any:
        return [value] if isinstance(value, str) else value

    @field_validator("api_key_env")
    @classmethod
    def _is_a_name(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
            secrets.remember(name)
            raise ValueError("it takes the name of a variable, in capitals, and not the key itself")
        return name

    @field_validator("base_url")
    @classmethod
    def _is_a_plain_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.username or parts.query:
            secrets.remember(parts.query)
            raise ValueError("it must hold no key or query. Give a key with model.api_key_env")
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("it must look like http://127.0.0.1:8000/v1")
        return url.rstrip("/").removesuffix("/chat/completions")

    @field_validator("params")
    @classmethod
    def _holds_nothing_reserved(
        cls, params: dict[str, Any], info: ValidationInfo
    ) -> dict[str, Any]:
        if info.data.get("kind") == "python":  # They go to a constructor, and not to LiteLLM.
            return params
        for key in params.keys() & _RESERVED_PARAMS:
            raise ValueError(f"it cannot hold {key}. Use {_RESERVED_PARAMS[key]}")
        return params

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        needed, example = {
            "python": ("target", "my_package.agents:my_function"),
            "replay": ("path", "PATH, a run folder, trace or log"),
        }.get(self.kind, ("name", "openai/gpt-5.2"))
        if not getattr(self, needed):
            raise ValueError(f"a {self.kind} model needs model.{needed}={example}")
        for key, kind in (("target", "python"), ("path", "replay"), ("base_url", "litellm")):
            if getattr(self, key) and self.kind != kind:
                raise ValueError(f"model.{key} goes with model={kind}")
        if (self.price_in is None) != (self.price_out is None):
            raise ValueError("model.price_in and model.price_out go together")
        limit, cap = self.max_tokens, self.max_tokens_cap
        if isinstance(cap, int) and (limit is None or (isinstance(limit, int) and limit > cap)):
            raise ValueError("model.max_tokens_cap needs a model.max_tokens that is no higher")
        return self

    @property
    def is_free(self) -> bool:
        return self.kind in ("scripted", "replay", "played")

    @property
    def agent_kind(self) -> AgentKind:
        kinds: dict[str, AgentKind] = {
            "scripted": "scripted",
            "replay": "replayed",
            "played": "played",
        }
        return kinds.get(self.kind, "model")

    @property
    def title(self) -> str:
        """The name that tables show. An agent that is not a live model always says so."""
        name = self.served_as or self.label or self.target or self.name or "recording"
        return name if self.agent_kind == "model" else f"{name} ({self.agent_kind})"

    def with_defaults(self, temperature: float, max_tokens: int, cap: int) -> Self:
        """Fill in the benchmark's sampling, where none is named."""
        own_cap = self.max_tokens_cap if isinstance(self.max_tokens_cap, int) else cap
        has_cap = self.kind == "litellm" and self.max_tokens == "auto"
        defaults = {
            "temperature": temperature,
            "max_tokens": min(max_tokens, own_cap),
            "max_tokens_cap": cap if has_cap else None,
        }
        return self.model_copy(
            update={key: value for key, value in defaults.items() if getattr(self, key) == "auto"}
        )


class JobConfig(Settings):
    """A benchmark extends this with its own keys, and types `condition`."""

    task: str = _JOB["task"]
    model: ModelConfig
    seed: Annotated[Whole, Field(ge=0)] | Annotated[str, Field(pattern=r"^holdout-\d+$")] = _SEED
    repeat: Annotated[Whole, Field(ge=0)] = _JOB["repeat"]

    output_dir: str = _JOB["output_dir"]
    tracking: bool = _JOB["tracking"]
    mlflow_experiment: Annotated[str, Field(min_length=1)] | None = _JOB["mlflow_experiment"]
    trace_all_episodes: bool = _JOB["trace_all_episodes"]
    concurrency: Count | None = _JOB["concurrency"]
    workers: Count = _JOB["workers"]
    rpm: Positive | None = _JOB["rpm"]
    tpm: Positive | None = _JOB["tpm"]
    budget_usd: Amount | None = _JOB["budget_usd"]
    dry_run: bool = _JOB["dry_run"]
    fresh: bool = _JOB["fresh"]
    objective: str | tuple[str, ...] | None = _JOB["objective"]

    @property
    def models(self) -> list[ModelConfig]:
        """Every model that the job calls."""
        return [self.model]

    def key_of(self, model: ModelConfig) -> str:
        """The key that an override must have to reach the model."""
        return next((key for key, own in _models_in(self) if own == model), "model")


def _models_in(settings: BaseModel, above: str = "") -> Iterator[tuple[str, ModelConfig]]:
    for key, value in settings:
        if isinstance(value, ModelConfig):
            yield above + key, value
        elif isinstance(value, BaseModel):
            yield from _models_in(value, f"{above}{key}.")


NAMING_KEYS = frozenset({"kind", "name", "target", "path", "base_url"})
"""A model's values name a model if they hold any of these. The others only say how it is called."""

SWEEP_KEYS = (
    "output_dir",
    "tracking",
    "mlflow_experiment",
    "trace_all_episodes",
    "concurrency",
    "workers",
    "rpm",
    "tpm",
    "budget_usd",
    "dry_run",
    "fresh",
    "objective",
)
"""Settings of a whole sweep. They change no result, and are not stored with one."""
