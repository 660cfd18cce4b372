"""A model behind LiteLLM."""

import functools
import gc
import json
import logging
import os
import urllib.request
import warnings
from collections.abc import Mapping
from typing import Any

from runner.config.schema import ModelConfig
from runner.errors import UserError
from runner.models import providers
from runner.models.base import Reply, Request
from runner.models.completions import read_completion
from runner.models.direct import Repeater, Wire
from runner.models.faults import CallError
from runner.models.prices import price_of
from runner.models.sampling import Sampling, settings_in

_PLAIN_OPENAI = ("openai", "hosted_vllm")


@functools.cache
def _litellm() -> Any:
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
        import litellm
    finally:
        gc.freeze()
        gc.enable()
    litellm.telemetry = False
    litellm.suppress_debug_info = True
    logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)
    warnings.filterwarnings("ignore", message="Pydantic serializer warnings")
    warnings.filterwarnings("ignore", message="coroutine 'Logging.* was never awaited")
    return litellm


class HostedModel:
    def __init__(self, config: ModelConfig) -> None:
        self._config = config
        self._name = providers.full_name(config)
        self._provider = providers.provider(config)
        self._key = providers.api_key(config)
        self._price = price_of(config)
        self._sampling = Sampling(config, config.send_seed and "seed" in self._supported())
        self._repeater: Repeater | None = None
        self._may_repeat = (
            config.direct
            and self._provider in _PLAIN_OPENAI
            and not config.params.keys() & {"service_tier", "fallbacks", "ssl_verify"}
            and not urllib.request.getproxies().keys() & {"http", "https", "all"}
        )

    async def complete(self, request: Request) -> Reply:
        while True:
            settings = self._sampling.settings(request.seed)
            try:
                return await self._call(request, settings)
            except CallError as error:
                if not self._sampling.give_way(error, settings):
                    raise
                await self._stop_repeating()

    async def close(self) -> None:
        await self._stop_repeating()
        await _litellm().close_litellm_async_clients()

    async def _call(self, request: Request, settings: dict[str, Any]) -> Reply:
        is_plain = not request.tools and request.conversation is None and request.seed is not None
        if is_plain and self._repeater:
            body, sent = await self._repeater.post(request)
            return self._priced(read_completion(body, request), sent, None)
        response, wire = await self._through_litellm(request, settings)
        reply = read_completion(response.model_dump(), request)
        if is_plain and self._may_repeat and not self._repeater and wire.can_repeat(request):
            self._repeater = Repeater(wire)
        return self._priced(reply, wire.body, response._hidden_params.get("response_cost"))

    def _priced(self, reply: Reply, sent: Mapping[str, Any], litellm_cost: float | None) -> Reply:
        reply.sent = settings_in(sent)
        reply.changes = self._sampling.changes(reply.sent)
        if self._price and (self._config.price_in is not None or reply.cost_usd is None):
            # LiteLLM's figure also knows of cache writes, long contexts and service tiers.
            listed = litellm_cost if self._config.price_in is None else None
            reply.cost_usd = listed or self._price.of_reply(reply)
        return reply

    async def _through_litellm(
        self, request: Request, settings: dict[str, Any]
    ) -> tuple[Any, Wire]:
        wire = Wire("", {}, settings)

        def see_request(details: dict[str, Any]) -> None:
            nonlocal wire
            seen = details.get("additional_args") or {}
            if details.get("log_event_type") == "pre_api_call" and "complete_input_dict" in seen:
                body = seen["complete_input_dict"]
                body = json.loads(body if isinstance(body, str) else json.dumps(body, default=str))
                wire = Wire(str(seen.get("api_base")), dict(seen.get("headers") or {}), body)

        try:
            response = await _litellm().acompletion(
                model=self._name,
                messages=json.loads(json.dumps(request.messages)),  # LiteLLM edits them in place.
                api_base=self._config.base_url,
                api_key=self._key,
                timeout=self._config.timeout + 5,  # Our own time-out comes first.
                max_retries=0,
                logger_fn=see_request,
                **(self._extras(request) | settings),
            )
        except Exception as error:
            raise _call_error(error) from None
        return response, wire

    def _extras(self, request: Request) -> dict[str, Any]:
        extras: dict[str, Any] = {}
        if request.tools:
            extras["tools"] = [{"type": "function", "function": dict(t)} for t in request.tools]
        if self._provider in (*_PLAIN_OPENAI, "openrouter"):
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
        return extras

    def _supported(self) -> list[str]:
        """The settings that LiteLLM can send. Also finds a wrong provider or a missing key."""
        litellm = _litellm()
        try:
            name, provider, *_ = litellm.get_llm_provider(
                self._name, api_base=self._config.base_url
            )
        except litellm.BadRequestError:
            raise UserError(
                f"LiteLLM knows no provider {self._provider}, in the model name {self._name}.\n"
                "Check its spelling, or give the server's address with model.base_url."
            ) from None
        if self._key is None and provider not in ("ollama", "ollama_chat", "bedrock", "vertex_ai"):
            for variable in litellm.validate_environment(self._name)["missing_keys"]:
                raise providers.missing_key(self._config, variable)
        return list(litellm.get_supported_openai_params(name, provider) or [])

    async def _stop_repeating(self) -> None:
        repeater, self._repeater = self._repeater, None
        if repeater:
            await repeater.close()


def _call_error(error: BaseException) -> CallError:
    """LiteLLM guesses a status from the text. The server's own answer is further down the chain."""
    status = getattr(error, "status_code", None)
    cause: BaseException | None = error
    while cause is not None:
        if type(cause).__name__.endswith("HTTPStatusError"):
            answer = cause.response  # type: ignore[attr-defined]
            return CallError(answer.text or str(error), answer.status_code, answer.headers)
        if isinstance(cause, json.JSONDecodeError) or type(cause).__name__ == "ValidationError":
            status = None
        cause = cause.__cause__ or cause.__context__
    if status == 422 or type(error).__name__ in ("APIConnectionError", "InternalServerError"):
        status = None  # No server said so: LiteLLM could not reach it, or read its reply.
    text = str(error).split("\nTraceback")[0]
    return CallError(text, status, getattr(error, "litellm_response_headers", None))
