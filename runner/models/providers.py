"""Which provider a name means, and its key. None of this needs LiteLLM's slow import."""

import functools
import importlib.util
import json
import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from runner import secrets
from runner.config.schema import ModelConfig
from runner.errors import UserError
from runner.models.hosts import address_in_environment

_KEYS = {
    "openai": ("OPENAI_API_KEY",),
    "anthropic": ("ANTHROPIC_API_KEY",),
    "gemini": ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
    "xai": ("XAI_API_KEY",),
    "openrouter": ("OPENROUTER_API_KEY", "OR_API_KEY"),
    "groq": ("GROQ_API_KEY",),
    "cerebras": ("CEREBRAS_API_KEY",),
    "deepinfra": ("DEEPINFRA_API_KEY",),
    "together_ai": ("TOGETHERAI_API_KEY", "TOGETHER_API_KEY", "TOGETHER_AI_API_KEY"),
    "hosted_vllm": ("HOSTED_VLLM_API_KEY",),
    "litellm_proxy": ("LITELLM_PROXY_API_KEY",),
    "lm_studio": ("LM_STUDIO_API_KEY",),
}
_OPENAIS_KEY = re.compile(r"^sk-(proj|svcacct|admin)-|T3BlbkFJ")
_BARE_NAMES = {"openai": r"gpt-|o\d", "anthropic": "claude-", "gemini": "gemini-", "xai": "grok-"}
_UNLISTED_PROVIDERS = {"hosted_vllm", "litellm_proxy", "lm_studio", "ollama_chat", "vertex_ai"}
_NO_LONGER_LISTED = {
    "xai/grok-4-1-fast-reasoning": {
        "input_cost_per_token": 0.2e-6,
        "output_cost_per_token": 0.5e-6,
        "cache_read_input_token_cost": 0.05e-6,
        "max_input_tokens": 2_000_000,
        "max_output_tokens": 2_000_000,
    },
    # The price depends on the route, and each reply gives its own. For bounds, this is SambaNova's.
    "openrouter/meta-llama/llama-4-maverick": {
        "input_cost_per_token": 0.63e-6,
        "output_cost_per_token": 1.8e-6,
        "max_input_tokens": 1_048_576,
    },
}


@functools.cache
def catalogue() -> dict[str, dict[str, Any]]:
    """The list of models and prices that is bundled with LiteLLM."""
    spec = importlib.util.find_spec("litellm")
    assert spec is not None
    path = Path(str(spec.origin)).with_name("model_prices_and_context_window_backup.json")
    models: dict[str, dict[str, Any]] = json.loads(path.read_bytes())
    return models


@functools.cache
def _is_provider(prefix: str) -> bool:
    if prefix in _KEYS or prefix in _UNLISTED_PROVIDERS:
        return True
    return any(model.get("litellm_provider") == prefix for model in catalogue().values())


def full_name(model: ModelConfig) -> str:
    """LiteLLM's `provider/model`. A server of one's own speaks OpenAI's protocol unless named."""
    name = model.name or ""
    prefix, slash, _ = name.partition("/")
    if slash and (not model.base_url or _is_provider(prefix)):
        return name
    if model.base_url:
        return f"openai/{name}"
    for provider, pattern in _BARE_NAMES.items():
        if re.match(pattern, name):
            return f"{provider}/{name}"
    raise UserError(
        f"no provider is known for the model {name}.\n"
        f"Name one, as in openai/{name}, or give the server's address with model.base_url."
    )


def provider(model: ModelConfig) -> str:
    return full_name(model).partition("/")[0]


def is_from_environment(model: ModelConfig) -> bool:
    url = model.base_url or model.server
    try:
        return url is not None and url == address_in_environment(full_name(model))
    except UserError:
        return False


def listing(model: ModelConfig) -> dict[str, Any]:
    """The prices and limits of the model that answers, or nothing where none are known."""
    if model.kind != "litellm":
        return {}
    prefix, _, name = full_name(model).partition("/")
    name = (model.served_as or name).removeprefix(f"{prefix}/")
    listed = catalogue().get(f"{prefix}/{name}") or catalogue().get(name, {})
    if listed.get("litellm_provider", "").startswith(prefix):
        return listed
    return _NO_LONGER_LISTED.get(f"{prefix}/{name}", {})


def api_key(model: ModelConfig) -> str | None:
    """The key to send. None leaves it to LiteLLM, for providers with other credentials."""
    names = (model.api_key_env,) if model.api_key_env else _KEYS.get(provider(model), ())
    for name in names:
        if key := os.environ.get(name, "").strip():
            secrets.remember(key)
            if not (key.isascii() and key.isprintable()):
                raise UserError(f"{name} holds a character that no key has.\nCopy the key again.")
            if model.api_key_env or not is_openais_key(key) or _is_at_openai(model):
                return key
    if model.base_url and not model.api_key_env and (names or not is_from_environment(model)):
        return "none"  # A local server wants no key, but the client insists on one.
    if names:
        raise missing_key(model, names[0])
    return None


def is_openais_key(key: str) -> bool:
    return bool(_OPENAIS_KEY.search(key))


def _is_at_openai(model: ModelConfig) -> bool:
    if model.base_url is None:
        return provider(model) == "openai"
    url = urlsplit(model.base_url)
    return url.scheme == "https" and f".{url.hostname}".endswith(".api.openai.com")


def missing_key(model: ModelConfig, variable: str) -> UserError:
    return UserError(
        f"model {model.title} needs {variable}, which is not set.\n"
        "Set it in the environment or in .env, or try a scripted agent: "
        "model=random at the table, model=mock in a team."
    )
