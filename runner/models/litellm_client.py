"""A client for every other protocol, through LiteLLM's public interface."""

import functools
import gc
import json
import logging
import os
import warnings
from collections.abc import AsyncIterator, Mapping
from contextvars import ContextVar
from typing import Any

import httpx

from runner.config.schema import ModelConfig
from runner.errors import UserError
from runner.models import chat, providers
from runner.models.base import Reply, Request
from runner.models.completions import read_completion
from runner.models.faults import LARGEST_REPLY, CallError, too_large
from runner.models.replies.native import with_native_ending
from runner.models.sampling import settings_in

_OPENAI_BY_OTHER_NAMES = ("custom_openai", "text-completion-openai", "openai_like")
_SEEN: ContextVar[dict[str, Any]] = ContextVar("seen")
"""What has gone over the wire in the call that this task is making."""


@functools.cache
def litellm() -> Any:
    """Import LiteLLM with its downloads, telemetry and printing switched off."""
    for name, value in {
        "LITELLM_OFFLINE_MODE": "true",
        "LITELLM_LOCAL_MODEL_COST_MAP": "True",
        "LITELLM_MODE": "PRODUCTION",  # Else it loads a .env from wherever it is installed.
        "EXPERIMENTAL_OPENAI_BASE_LLM_HTTP_HANDLER": "true",  # Shows us the request as sent.
    }.items():
        os.environ.setdefault(name, value)
    gc.disable()  # The import makes a million lasting objects: collecting among them is waste.
    try:
        import litellm as library
    finally:
        gc.freeze()
        gc.enable()

    # LiteLLM forgets a call's own `logger_fn` on its way to OpenAI's Responses API.
    class Watcher(library.CustomLogger):  # type: ignore[misc]
        def log_pre_api_call(self, model: str, messages: Any, kwargs: dict[str, Any]) -> None:
            _watch(kwargs)

        def log_post_api_call(self, kwargs: dict[str, Any], *_: Any, **__: Any) -> None:
            _watch(kwargs)

    library.input_callback.append(Watcher())
    library.telemetry = False
    library.suppress_debug_info = True
    logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)
    warnings.filterwarnings("ignore", message="Pydantic serializer warnings")
    warnings.filterwarnings("ignore", message="Items? .* using the `ReadOnly` qualifier")
    warnings.filterwarnings("ignore", message="coroutine 'Logging.* was never awaited")
    return library


class LiteLLMClient:
    def __init__(self, config: ModelConfig) -> None:
        self._config = config
        self._name = providers.full_name(config)
        self._provider = providers.provider(config)
        self._key = providers.api_key(config)
        self.sends_seed = "seed" in self._supported()
        self._http: Any = None

    async def complete(self, request: Request, settings: Mapping[str, Any]) -> Reply:
        seen: dict[str, Any] = {}
        _SEEN.set(seen)
        try:
            response = await litellm().acompletion(
                model=self._name,
                messages=json.loads(json.dumps(request.messages)),  # LiteLLM edits them in place.
                api_base=self._config.base_url,
                api_key=self._key,
                timeout=self._config.timeout + 5,  # Our own time-out comes first.
                max_retries=0,
                **{**self._extras(request), **settings},
            )
        except Exception as error:
            # LiteLLM raises for some replies that came whole, and are billed.
            if (body := with_native_ending(None, seen.get("received"))) is None:
                raise _call_error(error) from None
        else:
            body = with_native_ending(response.model_dump(), seen.get("received"))
        reply = read_completion(body, request)
        reply.sent = settings_in(seen.get("sent", settings))
        return reply

    async def close(self) -> None:
        if self._http:
            await self._http.close()
        await litellm().close_litellm_async_clients()

    def _extras(self, request: Request) -> dict[str, Any]:
        extras: dict[str, Any] = {}
        if request.tools:
            extras["tools"] = [{"type": "function", "function": dict(t)} for t in request.tools]
        if self._provider in ("openai", "hosted_vllm", "openrouter"):
            # LiteLLM refuses these for a model that it does not know. Let the server decide.
            asked = {*self._config.params, *extras}
            asked |= {"reasoning_effort"} if self._config.reasoning_effort else set()
            extras["allowed_openai_params"] = sorted(
                asked & {"reasoning_effort", "thinking", "verbosity", "tools"}
            )
        if self._config.prompt_caching and "claude" in self._name:
            # Other providers cache a repeated prefix without being asked.
            points: list[dict[str, Any]] = [{"location": "message", "role": "system"}]
            points += [{"location": "message", "index": -1}] if request.conversation else []
            extras["cache_control_injection_points"] = points
        if self._provider in {*chat.PROVIDERS, "anthropic", "gemini"}:  # Others bring their own.
            self._http = self._http or litellm().AsyncHTTPHandler(
                event_hooks={"response": [_limit_size]},
                ssl_verify=self._config.params.get("ssl_verify"),
                follow_redirects=False,
            )
            extras["client"] = self._http
        return extras

    def _supported(self) -> list[str]:
        """The settings that LiteLLM can send. Also finds a wrong provider or a missing key."""
        library = litellm()
        try:
            name, provider, key, _ = library.get_llm_provider(
                self._name, api_base=self._config.base_url
            )
        except library.BadRequestError:
            raise UserError(
                f"LiteLLM knows no provider {self._provider}, in the model name {self._name}.\n"
                "Check its spelling, or give the server's address with model.base_url."
            ) from None
        if self._key is None and provider not in ("ollama", "ollama_chat", "bedrock", "vertex_ai"):
            for variable in library.validate_environment(self._name)["missing_keys"]:
                raise providers.missing_key(self._config, variable)
        is_elsewhere = provider in _OPENAI_BY_OTHER_NAMES and self._config.server
        if self._key is None and (is_elsewhere or provider in library.openai_compatible_providers):
            # Where it finds no key for such a provider, LiteLLM sends it OpenAI's.
            key = key or os.environ.get("OPENAI_API_KEY")
            self._key = key if key and not providers.is_openais_key(key) else "none"
        return list(library.get_supported_openai_params(name, provider) or [])


def _watch(details: dict[str, Any]) -> None:
    """Keeps the request as it was sent, and the reply as it came."""
    seen = _SEEN.get({})
    event, arguments = details.get("log_event_type"), details.get("additional_args") or {}
    if event == "pre_api_call" and "complete_input_dict" in arguments:
        body = arguments["complete_input_dict"]
        seen["sent"] = json.loads(body if isinstance(body, str) else json.dumps(body, default=str))
    elif event == "post_api_call" and isinstance(details.get("original_response"), str):
        seen.setdefault("received", details["original_response"])


class _Limited(httpx.AsyncByteStream):
    """A response's body, unpacked."""

    def __init__(self, response: httpx.Response) -> None:
        self._whole = httpx.Response(200, headers=response.headers, stream=response.stream)

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for piece in self._whole.aiter_bytes():
            if (size := size + len(piece)) > LARGEST_REPLY:
                raise too_large()
            yield piece

    async def aclose(self) -> None:
        await self._whole.aclose()


async def _limit_size(response: httpx.Response) -> None:
    response.stream = _Limited(response)
    response.headers.pop("content-encoding", None)


def _call_error(error: BaseException) -> CallError:
    """LiteLLM guesses a status from the text. The server's own answer is further down the chain."""
    status, was_sent = getattr(error, "status_code", None), True
    cause: BaseException | None = error
    while cause is not None:
        if isinstance(cause, CallError):
            return cause
        if isinstance(cause, httpx.HTTPStatusError):
            answer = cause.response
            return CallError(answer.text or str(error), answer.status_code, answer.headers)
        if isinstance(cause, json.JSONDecodeError) or type(cause).__name__ == "ValidationError":
            status = None
        was_sent &= not isinstance(cause, httpx.ConnectError)
        cause = cause.__cause__ or cause.__context__
    if status == 422 or type(error).__name__ in ("APIConnectionError", "InternalServerError"):
        status = None  # No server said so: LiteLLM could not reach it, or read its reply.
    text = str(error).split("\nTraceback")[0]
    headers = getattr(error, "litellm_response_headers", None)
    return CallError(text, status, headers, was_sent=was_sent)
