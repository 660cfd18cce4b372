"""What makes two models the same, so that one's recorded calls serve the other."""

from typing import Any

from leaderboard.text import slug
from runner import secrets
from runner.config.schema import ModelConfig
from runner.models import providers
from runner.models.target import constructor_arguments, imports_digest, source_digest

_LONGEST_SLUG = 48


def model_identity(model: ModelConfig) -> dict[str, Any]:
    """Labels, keys, prices and time-outs are left out: the agents never meet them."""
    imports = imports_digest(model.target) if model.target else None
    given = constructor_arguments(model.target, model.params) if model.target else {}
    arguments = secrets.without_credentials(given)
    optional = {"served_as": model.served_as, "imports": imports, "arguments": arguments}
    return _essentials(model) | {key: value for key, value in optional.items() if value}


def _essentials(model: ModelConfig) -> dict[str, Any]:
    if model.kind == "python":
        target = model.target or ""
        return {"target": target.rpartition(":")[2], "source": source_digest(target)}
    if model.kind != "litellm":
        return {model.kind: model.name}
    return {
        "name": providers.full_name(model),
        # Two servers may give one name to different weights.
        "server": model.server or model.base_url,
        "temperature": model.temperature,
        "max_tokens": model.max_tokens,
        "reasoning_effort": model.reasoning_effort,
        "params": secrets.without_credentials(model.params),
        "send_seed": model.send_seed,
    }


def model_slug(model: ModelConfig) -> str:
    """For a folder's name, so it follows from the identity alone."""
    if model.kind == "replay":
        return "replayed"
    last_part = model.target.rpartition(":") if model.target else str(model.name).rpartition("/")
    name = slug(last_part[2][-_LONGEST_SLUG:])
    return f"{model.kind}-{name}" if model.is_free else name
