"""What a stored run may use only if the user names it too: code, and the user's keys."""

import os
import re
import shlex
from collections.abc import Iterator, Mapping
from typing import Any

from runner.config.foreign import escaped, foreign_in, marked
from runner.config.grammar import quoted
from runner.config.schema import JobConfig, ModelConfig
from runner.config.values import Values, merged
from runner.errors import UserError
from runner.models import providers

# These only go into a request. LiteLLM's other arguments can choose a host, a file or a logger.
_PLAIN_PARAMS = {
    *("chat_template_kwargs", "extra_body", "extra_headers", "modalities", "models", "provider"),
    *("prompt_cache_key", "prompt_cache_retention", "reasoning", "reasoning_effort", "route"),
    *("reasoning_format", "response_format", "safety_settings", "service_tier", "stop"),
    *("thinking", "tool_choice", "transforms", "user", "verbosity"),
}
_VARIABLE = re.compile(r"env:|os\.environ/|oidc/")
_PLAIN_NAME = re.compile(r"[\w.@+/-]+(:[\w.-]+)?")
_SEND_ONLY_THEIR_KEY = ("openai", "hosted_vllm")

_Need = tuple[Any, str]
"""A setting's value, and what it would do."""


def require_consent(values: Mapping[str, Any], config: JobConfig) -> None:
    """`values` has the marks, and `config` is what it validates to."""
    models = [(values["model"], config.model)]
    if roles := getattr(config, "roles", None):
        models += [((values.get("roles") or {}).get(seat, {}), model) for seat, model in roles]
    is_held_out = isinstance(config.seed, str)
    needs = [need for own, model in models for need in _of_model(own, model, is_held_out)]
    _refuse_foreign([*needs, *_of_software(values)])


def with_named_software(stored: Values, own: Values) -> Values:
    """A stored team run's settings. Its suite and image must be the user's `own` too."""
    team = own["team"] if isinstance(own.get("team"), Mapping) else {}
    named = {"team": {"image": team["image"]} if "image" in team else {}}
    named |= {"tasks_dir": own["tasks_dir"]} if "tasks_dir" in own else {}
    _refuse_foreign(list(_of_software(merged(marked(stored), named))))
    return merged(stored, named)


def _of_software(values: Mapping[str, Any]) -> Iterator[_Need]:
    yield values.get("tasks_dir"), "run the code of a suite"
    if isinstance(team := values.get("team"), Mapping):
        yield team.get("image"), "fetch and run an image"


def _of_model(values: Mapping[str, Any], model: ModelConfig, is_held_out: bool) -> Iterator[_Need]:
    yield values.get("target"), "import Python code"
    if model.kind != "litellm":
        return
    if "api_key" not in values:
        yield values.get("api_key_env"), "send a variable of yours"
    for name, value in (values.get("params") or {}).items():
        for setting in _settings_in(value):
            if any(_VARIABLE.match(text) for text in foreign_in(setting)):
                yield setting, "send a variable of yours"
            elif name not in _PLAIN_PARAMS or _is_host(setting):
                yield setting, "pass on a setting that may redirect a call"
    if not model.base_url and not _PLAIN_NAME.fullmatch(model.name or ""):
        yield values.get("name"), "use a model's name that may hold an address"
    if foreign_in(url := values.get("base_url")) and (is_held_out or _sends_secrets(model)):
        yield url, "send your key or other secrets to a server of its choice"


def _settings_in(value: Any) -> list[Any]:
    """The parts that one override each sets."""
    if isinstance(value, Mapping):
        return [setting for item in value.values() for setting in _settings_in(item)]
    return [value]


def _is_host(setting: Any) -> bool:
    return any(text.key.lower().endswith("headers.host") for text in foreign_in(setting))


def _sends_secrets(model: ModelConfig) -> bool:
    provider = providers.provider(model)
    if model.api_key_env or provider not in _SEND_ONLY_THEIR_KEY or "env:" in repr(model.params):
        return True
    # Clients also send such variables as OPENAI_ORGANIZATION.
    others = re.compile(rf"{provider.upper()}_(?!API_KEY$|API_BASE$|BASE_URL$)")
    return providers.api_key(model) != "none" or any(map(others.match, os.environ))


def _refuse_foreign(needs: list[_Need]) -> None:
    unnamed = [(found[0].key, value, act) for value, act in needs if (found := foreign_in(value))]
    if not unnamed:
        return
    acts = dict.fromkeys(act for *_, act in unnamed)
    lines = {key: shlex.quote(f"{key}={_written(escaped(value))}") for key, value, _ in unnamed}
    raise UserError(
        f"the stored run would {', and '.join(acts)}.\n"
        f"If you trust it, say so by adding: {' '.join(lines.values())}"
    )


def _written(value: Any) -> str:
    if isinstance(value, Mapping):
        return f"{{{','.join(f'{key}:{_written(item)}' for key, item in value.items())}}}"
    if isinstance(value, list):
        return f"[{','.join(map(_written, value))}]"
    if not isinstance(value, str):
        return "null" if value is None else str(value)
    return value if re.fullmatch(r"(?!null$)[A-Za-z/.][\w./:-]*", value, re.I) else quoted(value)
