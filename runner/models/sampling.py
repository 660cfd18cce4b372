"""The settings of a request, and what we do when a model refuses one."""

import re
from collections.abc import Mapping
from typing import Any

from runner import secrets
from runner.config.schema import ModelConfig
from runner.errors import UserError
from runner.models.faults import CallError

_REFUSAL = re.compile(
    r"unsupported|n[o']t support|not (be )?(allowed|permitted|accepted|set|used)|unknown|unrecogni"
    r"|unexpected|deprecated|only (the default|be set|supports?|1\b|temperature)"
    r"|must be 1\b|extra (inputs|fields)",
    re.I,
)
_OUT_OF_RANGE = re.compile(r"too large|at most|less than|greater than|maximum allowed|range", re.I)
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
    """Starts as the user asked, and gives way only on temperature, the token limit and the seed."""

    def __init__(self, model: ModelConfig, send_seed: bool) -> None:
        self._model = model
        named = {
            "temperature": model.temperature,
            "max_tokens": model.max_tokens,
            "reasoning_effort": model.reasoning_effort,
        }
        self._asked = {key: value for key, value in named.items() if value not in (None, "auto")}
        self._current: dict[str, Any] = self._asked | secrets.reveal(model.params)
        self._send_seed = send_seed
        self._refused_seed = False

    def settings(self, seed: int | None) -> dict[str, Any]:
        sends_seed = self._send_seed and not self._refused_seed and seed is not None
        return self._current | ({"seed": seed} if sends_seed else {})

    def give_way(self, error: CallError, tried: Mapping[str, Any]) -> bool:
        """Whether a setting was refused, and the call is worth making again without it."""
        if not error.is_bad_request or re.search(r"context.?(length|window)", error.text, re.I):
            return False
        named = {
            key: m.start()
            for key in tried
            if (m := re.search(rf"\b{re.escape(key)}\b", error.text))
        }
        if not named:
            return False
        key = min(named, key=named.__getitem__)
        is_refusal = bool(_REFUSAL.search(error.text))
        if is_refusal and key == "seed":
            self._refused_seed = True
        elif is_refusal and key == "temperature":
            self._current.pop(key, None)
        elif is_refusal and key.startswith("max_") and not _OUT_OF_RANGE.search(error.text):
            limit = self._current.pop(key, None)
            if key == "max_tokens" and limit is not None:
                self._current["max_completion_tokens"] = limit
        else:
            setting = f"model.params.{key}" if key in self._model.params else f"model.{key}"
            raise UserError(
                f"{self._model.title} refuses {key} as it is set ({error}).\n"
                f"Change {setting.replace('max_completion_', 'max_')}."
            )
        return True

    def changes(self, sent: Mapping[str, Any]) -> list[str]:
        """Judged from the request itself, since LiteLLM rewrites some settings on its own."""
        flat = _flatten(sent)
        changes = []
        for key, names in _NAMES_ON_THE_WIRE.items():
            if key not in self._asked:
                continue
            asked = f"{key}={self._asked[key]}"
            name = next((name for name in names if name in flat), None)
            if name is None:
                changes.append(f"{asked} is refused by this model, and was not sent")
            elif flat[name] != self._asked[key] or name == "max_completion_tokens":
                changes.append(f"{asked} was sent as {name}={flat[name]}")
        if self._refused_seed and "seed" not in flat:
            changes.append("a seed is refused by this model, and was not sent")
        return changes


def settings_in(body: Mapping[str, Any]) -> dict[str, Any]:
    """A request's body without the conversation, and without secrets."""
    return secrets.without_secrets({k: v for k, v in body.items() if k not in _CONTENT})


def _flatten(settings: Mapping[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in settings.items():
        flat |= _flatten(value) if isinstance(value, Mapping) else {key: value}
    return flat
