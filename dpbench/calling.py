"""Calling a user's model function, whether it is plain or async."""

import inspect
import os
import time
from collections.abc import Awaitable
from functools import cache
from threading import Lock, Thread
from typing import TYPE_CHECKING

from dpbench.core.types import LLMCallRecord
from dpbench.models.base import ModelFunction, ModelResponse, Reply

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

_starting_loop = Lock()


def call_model(model_fn: ModelFunction, seat: int, system: str, user: str) -> LLMCallRecord:
    """Make one call and wait for it. Whatever the function raises is raised here."""
    started = time.perf_counter()
    returned = model_fn(system, user)
    reply = _wait_for(returned) if inspect.isawaitable(returned) else returned
    latency_ms = 1000 * (time.perf_counter() - started)
    response = reply if isinstance(reply, ModelResponse) else ModelResponse(reply)
    if not isinstance(response.text, str | None):
        raise TypeError(
            "model_fn must return a string, or a ModelResponse with one as its text, "
            f"not {type(response.text).__name__}"
        )
    text = response.text or ""
    return LLMCallRecord(
        seat, system, user, text, latency_ms, response.tokens_in, response.tokens_out
    )


def _wait_for(reply: Awaitable[Reply]) -> Reply:
    import asyncio

    async def awaited() -> Reply:
        return await reply

    with _starting_loop:
        loop = _background_loop(os.getpid())
    return asyncio.run_coroutine_threadsafe(awaited(), loop).result()


@cache
def _background_loop(process: int) -> "AbstractEventLoop":
    """One event loop for the life of a process.

    It has a thread of its own because the caller's may be running a loop already, as a notebook's
    is. It is never closed because async clients keep connections that are bound to it.
    """
    import asyncio

    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="dpbench-loop", daemon=True).start()
    return loop
