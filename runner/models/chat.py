"""A plain client for OpenAI's chat protocol."""

import contextlib
import json
import os
import re
import ssl
import urllib.request
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

import aiohttp

from runner.config.schema import ModelConfig
from runner.models import providers
from runner.models.base import Message, Reply, Request
from runner.models.completions import read_completion
from runner.models.faults import LARGEST_REPLY, CallError, too_large
from runner.models.sampling import settings_in

_ADDRESSES = {
    "openai": "https://api.openai.com/v1",
    "xai": "https://api.x.ai/v1",
    "openrouter": "https://openrouter.ai/api/v1",
    "groq": "https://api.groq.com/openai/v1",
    "cerebras": "https://api.cerebras.ai/v1",
    "deepinfra": "https://api.deepinfra.com/v1/openai",
    "together_ai": "https://api.together.ai/v1",
}
PROVIDERS = {*_ADDRESSES, "hosted_vllm", "lm_studio", "litellm_proxy"}
_HEADERS = ("default_headers", "headers", "extra_headers")
# Settings that are addressed to LiteLLM, and mean nothing to a server.
_LITELLMS_ARGUMENTS = re.compile(
    r"api_version|organization|ssl_verify|caching|metadata|custom_llm_provider|base_model"
    r"|(allowed_openai|additional_drop)_params|cache_control_injection_points|reasoning_summary"
    r"|\w*fallback\w*|mock_\w+|litellm_\w+|\w+_cost_per_\w+"
)
_LITELLMS_VARIABLES = ("SSL_VERIFY", "SSL_CERTIFICATE", "OPENAI_ORGANIZATION")


def can_ask(model: ModelConfig, has_tools: bool) -> bool:
    provider, _, name = providers.full_name(model).partition("/")
    if not (model.direct and provider in PROVIDERS and (model.base_url or provider in _ADDRESSES)):
        return False
    if any(map(_LITELLMS_ARGUMENTS.fullmatch, model.params)):
        return False
    if any(map(os.environ.get, _LITELLMS_VARIABLES)):
        return False
    # These need the Responses API. From GPT-5.4 on, so does reasoning with tools.
    if name.startswith("responses/") or providers.listing(model).get("mode") == "responses":
        return False
    is_new = provider == "openai" and re.match(r"gpt-(5\.[4-9]|[6-9])", name)
    return not (has_tools and is_new)


class ChatClient:
    sends_seed = True

    def __init__(self, config: ModelConfig) -> None:
        self._provider, _, self._name = providers.full_name(config).partition("/")
        self._url = f"{config.base_url or _ADDRESSES[self._provider]}/chat/completions"
        self._key = providers.api_key(config)
        # Other models cache a repeated prefix without being asked.
        is_claude = self._provider in ("openrouter", "litellm_proxy") and "claude" in self._name
        self._asks_to_cache = config.prompt_caching and is_claude
        self._session: aiohttp.ClientSession | None = None

    async def complete(self, request: Request, settings: Mapping[str, Any]) -> Reply:
        body = self._body(request, settings)
        headers = {"authorization": f"Bearer {self._key}"}
        for given in (body.pop(name, {}) for name in _HEADERS):
            headers |= {name.lower(): str(value) for name, value in given.items()}
        content, answer = await self._post(body, headers)
        if answer.status != 200:
            text = content.decode(errors="replace") or answer.headers.get("location", "")
            raise CallError(text, answer.status, answer.headers)
        try:
            completion = json.loads(content.decode(errors="replace"))
        except (ValueError, RecursionError):
            raise CallError(f"the reply is not JSON: {content.decode(errors='replace')}") from None
        reply = read_completion(completion, request)
        reply.sent = settings_in(body)
        if proxys_cost := answer.headers.get("x-litellm-response-cost"):
            with contextlib.suppress(ValueError):
                reply.reported_usd = float(proxys_cost)
        return reply

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    def _body(self, request: Request, settings: Mapping[str, Any]) -> dict[str, Any]:
        messages = list(request.messages)
        if self._asks_to_cache:
            for index in {0, len(messages) - 1 if request.conversation else 0}:
                messages[index] = _cached(messages[index])
        body: dict[str, Any] = {"model": self._name, "messages": messages, **settings}
        if request.tools:
            body["tools"] = [{"type": "function", "function": tool} for tool in request.tools]
        body |= body.pop("extra_body", {})
        return body

    async def _post(
        self, body: Mapping[str, Any], headers: Mapping[str, str]
    ) -> tuple[bytearray, aiohttp.ClientResponse]:
        self._session = self._session or _open_session(self._url)
        content = bytearray()
        try:
            # A redirect could take the headers, and so a key, to another host.
            async with self._session.post(
                self._url, json=body, headers=headers, allow_redirects=False
            ) as answer:
                async for piece in answer.content.iter_any():
                    content += piece
                    if len(content) > LARGEST_REPLY:
                        raise too_large()
        except aiohttp.ClientError as error:
            was_sent = not isinstance(error, aiohttp.ClientConnectorError)
            raise CallError(f"{type(error).__name__}: {error}", was_sent=was_sent) from None
        return content, answer


def _cached(message: Message) -> Message:
    part = {"type": "text", "text": message["content"], "cache_control": {"type": "ephemeral"}}
    return message | {"content": [part]}


def _open_session(url: str) -> aiohttp.ClientSession:
    parts, proxies = urlsplit(url), urllib.request.getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, ssl=_trust() if parts.scheme == "https" else True),
        timeout=aiohttp.ClientTimeout(),
        cookie_jar=aiohttp.DummyCookieJar(),
        proxy=None if not proxy or urllib.request.proxy_bypass(parts.netloc) else proxy,
    )


def _trust() -> ssl.SSLContext:
    """The system's authorities and certifi's: Python on macOS comes with none."""
    import certifi

    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
