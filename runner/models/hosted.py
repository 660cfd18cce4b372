"""A model behind LiteLLM."""

import json
from typing import Any

from runner.config.schema import ModelConfig
from runner.errors import UserError
from runner.models import library, providers
from runner.models.base import Reply, Request
from runner.models.completions import read_completion
from runner.models.direct import DirectPath
from runner.models.faults import CallError
from runner.models.library import Exchange
from runner.models.prices import price_of
from runner.models.sampling import Sampling, settings_in


class HostedModel:
    def __init__(self, config: ModelConfig) -> None:
        self._config = config
        self._name = providers.full_name(config)
        self._provider = providers.provider(config)
        self._key = providers.api_key(config)
        self._price = price_of(config)
        self._sampling = Sampling(config, config.send_seed and "seed" in self._supported())
        is_listed = self._price is not None and config.price_in is None
        self._direct = DirectPath(config, self._read, is_listed)

    async def complete(self, request: Request) -> Reply:
        while True:
            settings = self._sampling.settings(request.seed)
            try:
                if exchange := await self._direct.call(request, settings):
                    return self._read(exchange, request)
                return await self._through_litellm(request, settings)
            except CallError as error:
                if not self._sampling.give_way(error, settings):
                    raise

    async def close(self) -> None:
        await self._direct.close()
        await library.litellm().close_litellm_async_clients()

    async def _through_litellm(self, request: Request, settings: dict[str, Any]) -> Reply:
        exchange = await library.call(
            model=self._name,
            messages=json.loads(json.dumps(request.messages)),  # LiteLLM edits them in place.
            api_base=self._config.base_url,
            api_key=self._key,
            timeout=self._config.timeout + 5,  # Our own time-out comes first.
            max_retries=0,
            **(self._extras(request) | settings),
        )
        reply = self._read(exchange, request)
        self._direct.learn(request, settings, exchange)
        return reply

    def _read(self, exchange: Exchange, request: Request) -> Reply:
        reply = read_completion(exchange.response.model_dump(), request)
        sent = exchange.wire.body if exchange.wire else self._sampling.settings(request.seed)
        reply.sent = settings_in(sent)
        reply.changes = self._sampling.changes(reply.sent)
        if self._price and (self._config.price_in is not None or reply.cost_usd is None):
            # LiteLLM's figure also knows of cache writes, long contexts and service tiers.
            listed = exchange.listed_cost if self._config.price_in is None else None
            reply.cost_usd = listed or self._price.of_reply(reply)
        return reply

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
        return extras

    def _supported(self) -> list[str]:
        """The settings that LiteLLM can send. Also finds a wrong provider or a missing key."""
        litellm = library.litellm()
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
