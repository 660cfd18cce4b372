"""A model on a server: behind our own client where that can ask it, and else behind LiteLLM."""

from collections.abc import Mapping
from typing import Any, Protocol

from runner.config.schema import ModelConfig
from runner.models import chat
from runner.models.base import Reply, Request
from runner.models.faults import CallError
from runner.models.sampling import Sampling


class Client(Protocol):
    sends_seed: bool

    async def complete(self, request: Request, settings: Mapping[str, Any]) -> Reply: ...

    async def close(self) -> None: ...


class HostedModel:
    def __init__(self, config: ModelConfig) -> None:
        self._config = config
        self._sampling = Sampling(config)
        self._clients: dict[bool, Client] = {}
        self._client(has_tools=False)  # Finds a wrong provider or a missing key.

    @property
    def takes_limit(self) -> bool:
        return self._sampling.takes_limit

    async def complete(self, request: Request) -> Reply:
        client = self._client(bool(request.tools))
        seed = request.seed if client.sends_seed else None
        while True:
            settings = self._sampling.settings(seed, request.max_tokens)
            try:
                reply = await client.complete(request, settings)
            except CallError as error:
                if not self._sampling.drop_refused(error, settings):
                    raise
            else:
                reply.changes = self._sampling.changes(reply.sent or {}, request.max_tokens)
                return reply

    async def close(self) -> None:
        for client in self._clients.values():
            await client.close()

    def _client(self, has_tools: bool) -> Client:
        if has_tools not in self._clients:
            if chat.can_ask(self._config, has_tools):
                self._clients[has_tools] = chat.ChatClient(self._config)
            else:
                from runner.models.litellm_client import LiteLLMClient

                self._clients[has_tools] = LiteLLMClient(self._config)
        return self._clients[has_tools]
