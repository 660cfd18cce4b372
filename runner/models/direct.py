"""The direct path: a call without most of LiteLLM's work.

LiteLLM spends most of a call's CPU on working out the same request again, and on logs that nobody
reads. Once it has made a request that succeeded, we post the later ones of that kind ourselves. Its
own code still reads and prices each reply.
"""

import contextlib
import json
import urllib.request
from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from typing import Any

import aiohttp

from runner.config.schema import ModelConfig
from runner.models import providers
from runner.models.base import Reply, Request
from runner.models.completions import raise_if_error
from runner.models.faults import CallError
from runner.models.library import Exchange, call_error, litellm
from runner.models.stencils import Body, Stencils, Wire

# Those whose key is a fixed header. Others sign each request, or renew a token.
_PROVIDERS = ("openai", "hosted_vllm", "anthropic", "gemini", "xai", "openrouter")
_NEED_LITELLM = {"service_tier", "fallbacks", "ssl_verify", "response_format"}


class DirectPath:
    def __init__(
        self, config: ModelConfig, read: Callable[[Exchange, Request], Reply], is_listed: bool
    ) -> None:
        """`is_listed` says that the model's price is the one in LiteLLM's list."""
        self._provider, _, self._model = providers.full_name(config).partition("/")
        self._read, self._is_listed = read, is_listed
        self._stencils = Stencils()
        self._session: aiohttp.ClientSession | None = None
        self._is_open = (
            config.direct
            and self._provider in _PROVIDERS
            and not config.params.keys() & _NEED_LITELLM
            and not urllib.request.getproxies().keys() & {"http", "https", "all"}
        )

    def learn(self, request: Request, settings: Body, exchange: Exchange) -> None:
        """Closes the path, unless it would have come to the same reply as LiteLLM did."""
        wire, received = exchange.wire, exchange.received
        if self._is_open and wire and received and self._stencils.learn(request, settings, wire):
            self._is_open = False
            with contextlib.suppress(CallError):
                ours = self._exchange(request, wire, received.encode(errors="replace"))
                self._is_open = self._read(ours, request) == self._read(exchange, request)

    async def call(self, request: Request, settings: Body) -> Exchange | None:
        """None leaves the call to LiteLLM. Nothing has then been paid."""
        wire = self._stencils.fill(request, settings) if self._is_open else None
        if wire is None:
            return None
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), timeout=aiohttp.ClientTimeout()
        )
        try:
            async with self._session.post(wire.url, json=wire.body, headers=wire.headers) as answer:
                content = await answer.read()
        except aiohttp.ClientSSLError:  # LiteLLM brings certificates of its own.
            self._is_open = False
            return None
        except aiohttp.ClientError as error:
            raise CallError(f"{type(error).__name__}: {error}") from None
        if answer.status == 400 and request.conversation is not None:
            return None  # LiteLLM mends some of what a model has said earlier.
        if answer.status != 200:
            raise CallError(content.decode(errors="replace"), answer.status, answer.headers)
        return self._exchange(request, wire, content)

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    def _exchange(self, request: Request, wire: Wire, content: bytes) -> Exchange:
        try:
            raise_if_error(json.loads(content))
        except ValueError:
            raise CallError(f"the reply is not JSON: {content[:200]!r}") from None
        try:
            response = self._response(request, wire, content)
        except Exception as error:
            text = f"the reply is not a chat completion: {content.decode(errors='replace'):.2000}"
            raise CallError(text, call_error(error).status) from None
        return Exchange(wire, response=response, listed_cost=self._cost(response))

    def _response(self, request: Request, wire: Wire, content: bytes) -> Any:
        import httpx

        library = litellm()
        protocol = library.utils.ProviderConfigManager.get_provider_chat_config(
            self._model, library.LlmProviders(self._provider)
        )
        return protocol.transform_response(
            model=self._model,
            raw_response=httpx.Response(200, content=content),
            model_response=library.ModelResponse(),
            logging_obj=self._log,
            request_data=wire.body,
            messages=request.messages,
            optional_params={},
            litellm_params={},
            encoding=None,
        )

    @cached_property
    def _log(self) -> Any:
        """The readers of replies write to one, which goes nowhere."""
        log = litellm().Logging(self._model, [], False, "acompletion", datetime.now(), "", "")
        log.update_environment_variables(litellm_params={}, optional_params={})
        return log

    def _cost(self, response: Any) -> float | None:
        if self._is_listed:
            with contextlib.suppress(Exception):  # As in LiteLLM, a paid reply is not given up.
                cost = litellm().completion_cost(
                    response, self._model, custom_llm_provider=self._provider
                )
                return float(cost)
        return None
