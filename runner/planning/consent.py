"""Which settings of a stored run's models need the user's consent."""

import os
import re
from collections.abc import Iterator, Mapping
from typing import Any

from runner.config.consent import Need, of_software, refuse_foreign
from runner.config.foreign import foreign_in
from runner.config.schema import JobConfig, ModelConfig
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


def require_consent(values: Mapping[str, Any], config: JobConfig) -> None:
    """`values` has the marks, and `config` is what it validates to."""
    models = [(values["model"], config.model)]
    if roles := getattr(config, "roles", None):
        models += [((values.get("roles") or {}).get(seat, {}), model) for seat, model in roles]
    is_held_out = isinstance(config.seed, str)
    needs = [need for own, model in models for need in _of_model(own, model, is_held_out)]
    if values["condition"].get("benchmark") == "dpbench":  # No run stores this key.
        needs.append((values.get("prompt_variant"), "send prompts from a folder of yours"))
    refuse_foreign([*needs, *of_software(values)])


def _of_model(values: Mapping[str, Any], model: ModelConfig, is_held_out: bool) -> Iterator[Need]:
    yield values.get("target"), "import Python code"
    if model.kind == "python":  # An argument may name a server, a file or a variable.
        for setting in _settings_in(values.get("params") or {}):
            yield setting, "pass a text to your code"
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
