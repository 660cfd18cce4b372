"""A fast path for plain questions over OpenAI's protocol.

LiteLLM spends most of a call's CPU on working out the same request again. Once it has made one
that succeeded, we post that request ourselves, with only the messages and the seed changed.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import aiohttp

from runner.models.base import Request
from runner.models.faults import CallError


@dataclass(frozen=True)
class Wire:
    """A request as LiteLLM sent it."""

    url: str
    headers: Mapping[str, str]
    body: Mapping[str, Any]

    def can_repeat(self, request: Request) -> bool:
        """Whether LiteLLM passed this request's messages on untouched."""
        is_chat = self.url.endswith("/chat/completions")
        return is_chat and self.body.get("messages") == list(request.messages)


class Repeater:
    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(),
            headers=wire.headers,
        )

    async def post(self, request: Request) -> tuple[Any, Mapping[str, Any]]:
        """The reply's body, and the request's."""
        body = {**self._wire.body, "messages": request.messages}
        if "seed" in body:
            body["seed"] = request.seed
        try:
            async with self._session.post(self._wire.url, json=body) as response:
                content = await response.read()
        except aiohttp.ClientError as error:
            raise CallError(f"{type(error).__name__}: {error}") from None
        if response.status != 200:
            raise CallError(content.decode(errors="replace"), response.status, response.headers)
        try:
            return json.loads(content), body
        except ValueError:
            raise CallError(f"the reply is not JSON: {content[:200]!r}") from None

    async def close(self) -> None:
        await self._session.close()
