"""From a stranger's description of a model to overrides that are wholly the maintainers' own.

The description only picks one of the maintainers' model files. Of its values, just bounded
numbers and words from fixed lists are passed on.
"""

from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from leaderboard.export.public import public_settings
from leaderboard.reading import Json
from leaderboard.text import shown
from runner.config.groups import Groups, create_hydra
from runner.config.schema import ModelConfig
from runner.errors import UserError
from runner.models import providers

_EFFORTS = (None, "none", "minimal", "low", "medium", "high", "xhigh")
_CHOICES = {
    "reasoning_effort": _EFFORTS,
    "tool_calling": ("native", "text"),
    "send_seed": (True, False),
}
_LARGEST = {"temperature": 2, "max_tokens": 131_072, "max_tokens_cap": 131_072}


class NotRunnableError(Exception):
    """The held-out run cannot be made here. That says nothing against the submission."""


def allow_list(config_dirs: Sequence[Path]) -> dict[str, ModelConfig]:
    """Each model file that names a hosted or a scripted model in full."""
    groups = Groups(create_hydra(config_dirs).config_loader)
    allowed = {}
    for option in groups.options("model"):
        try:
            model = ModelConfig(**groups.compose({"model": option})["model"])
        except ValidationError:
            continue  # A file such as litellm.yaml, which the user completes.
        if model.kind in ("litellm", "scripted"):
            allowed[option] = model
    return allowed


def model_overrides(key: str, described: Json, allowed: dict[str, ModelConfig]) -> list[str]:
    options = [option for option, model in allowed.items() if _is_meant(model, described)]
    if not options:
        raise NotRunnableError(
            f"{shown(described['name'])} is in no model file with the same server, params and "
            "served_as"
        )
    if (model := allowed[options[0]]).kind == "scripted":
        return [f"{key}={options[0]}"]
    try:
        providers.api_key(model)
    except UserError as error:
        raise NotRunnableError(str(error).splitlines()[0].rstrip(".")) from None
    if varied := described.get("varied"):
        raise NotRunnableError(f"its {varied[0]} changed within a run")
    asked = described | {"send_seed": described.get("seed_sent", model.send_seed)}
    values = {name: _allowed_value(name, asked.get(name)) for name in (*_LARGEST, *_CHOICES)}
    if (cap := asked.get("max_tokens_cap")) and not 0 < (asked["max_tokens"] or 0) <= cap:
        raise NotRunnableError("its max_tokens is not within its max_tokens_cap")
    return [f"{key}={options[0]}", *(f"{key}.{name}={value}" for name, value in values.items())]


def _is_meant(model: ModelConfig, described: Json) -> bool:
    names = model.name, (model.name or "").partition("/")[2]
    return (
        described["kind"] == model.kind
        and described["name"] in names
        and described.get("served_as") == model.served_as
        and described["own_server"] == bool(model.base_url)
        and described["params"] == public_settings(model.params)
    )


def _allowed_value(name: str, value: object) -> str:
    if value is None:
        return "null"
    is_in_range = isinstance(value, int | float) and 0 <= value <= _LARGEST.get(name, -1)
    if is_in_range or value in _CHOICES.get(name, ()):
        return str(value)
    raise NotRunnableError(f"its {name} is {shown(value)}, which is not allowed")
