"""The settings of a request, and what we do when a model refuses one."""

import re
from collections.abc import Mapping
from typing import Any

from leaderboard.model_names import is_own_name
from runner import secrets
from runner.config.schema import ModelConfig
from runner.errors import UserError
from runner.models import providers
from runner.models.endings import ending_of_error
from runner.models.faults import CallError

_REFUSAL = re.compile(
    r"unsupported|n[o']t support|not (be )?(allowed|permitted|accepted|set|used)|unknown|unrecogni"
    r"|unexpected|deprecated|only (the default|be set|supports?|1\b|temperature)"
    r"|must be 1\b|extra (inputs|fields)",
    re.I,
)
_MAY_BE_DROPPED = ("temperature", "seed", "max_tokens", "max_completion_tokens")
_CONTENT = {
    "messages",
    "contents",
    "input",
    "system",
    "system_instruction",
    "instructions",
    "tools",
}
_NAMES_ON_THE_WIRE = {
    "temperature": ("temperature",),
    "max_tokens": (
        "max_tokens",
        "max_completion_tokens",
        "max_output_tokens",
        "maxOutputTokens",
        "maxTokens",
        "num_predict",
    ),
}


class Sampling:
    """Starts as the user asked, and may drop only the temperature, token limit or seed."""

    def __init__(self, model: ModelConfig) -> None:
        self._model = model
        named = {"temperature": model.temperature, "reasoning_effort": model.reasoning_effort}
        self._asked = {key: value for key, value in named.items() if value not in (None, "auto")}
        self._params: dict[str, Any] = secrets.reveal(model.params)
        name = providers.full_name(model)
        # OpenAI's reasoning models take the limit only under its newer name.
        self._is_openais = name.startswith("openai/") and is_own_name(name)
        self._refused = {"max_tokens"} if self._is_openais else set()

    @property
    def takes_limit(self) -> bool:
        return "max_completion_tokens" not in self._refused

    def settings(self, seed: int | None, limit: int | None) -> dict[str, Any]:
        limit_key = "max_completion_tokens" if "max_tokens" in self._refused else "max_tokens"
        ours = self._asked | {limit_key: limit, "seed": seed if self._model.send_seed else None}
        kept = {k: v for k, v in ours.items() if v is not None and k not in self._refused}
        return kept | self._params

    def drop_refused(self, error: CallError, tried: Mapping[str, Any]) -> bool:
        """Whether a setting was refused, and the call is worth making again without it."""
        if ending_of_error(error) != "refused":
            return False
        said = error.message
        named = {k: m.start() for k in tried if (m := re.search(rf"\b{re.escape(k)}\b", said))}
        if not named:
            return False
        key = min(named, key=named.__getitem__)
        if key not in _MAY_BE_DROPPED or key in self._params or not _REFUSAL.search(said):
            setting = f"params.{key}" if key in self._params else key.replace("_completion", "")
            raise UserError(
                f"{self._model.title} refuses {key} as it is set ({error}).\n"
                f"Change model.{'send_seed' if key == 'seed' else setting}."
            )
        self._refused.add(key)
        return True

    def changes(self, sent: Mapping[str, Any], limit: int | None) -> list[str]:
        """Judged from the request itself, since LiteLLM rewrites some settings on its own."""
        flat = _flatten(sent)
        changes = []
        for key, asked in {
            "temperature": self._asked.get("temperature"),
            "max_tokens": limit,
        }.items():
            if asked is None:
                continue
            name = next((name for name in _NAMES_ON_THE_WIRE[key] if name in flat), None)
            if name is None:
                changes.append(f"{key}={asked} is refused by this model, and was not sent")
            elif flat[name] != asked or (name == "max_completion_tokens" and not self._is_openais):
                changes.append(f"{key}={asked} was sent as {name}={flat[name]}")
        if "seed" in self._refused and "seed" not in flat:
            changes.append("a seed is refused by this model, and was not sent")
        return changes


def limits_in(params: Mapping[str, Any]) -> list[int]:
    """Output limits that the user has put among the other settings."""
    found = (_flatten(params).get(name) for name in _NAMES_ON_THE_WIRE["max_tokens"])
    return [limit for limit in found if isinstance(limit, int)]


def settings_in(body: Mapping[str, Any]) -> dict[str, Any]:
    """A request's body without the conversation, and without secrets."""
    return secrets.without_secrets({k: v for k, v in body.items() if k not in _CONTENT})


def _flatten(settings: Mapping[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in settings.items():
        flat |= _flatten(value) if isinstance(value, Mapping) else {key: value}
    return flat
