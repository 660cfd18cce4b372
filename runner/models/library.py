"""LiteLLM itself: its import, a call through it, and what its errors mean."""

import functools
import gc
import json
import logging
import os
import warnings
from dataclasses import dataclass
from typing import Any

from runner.models.faults import CallError
from runner.models.stencils import Wire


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
    library.telemetry = False
    library.suppress_debug_info = True
    logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)
    warnings.filterwarnings("ignore", message="Pydantic serializer warnings")
    warnings.filterwarnings("ignore", message="Items? .* using the `ReadOnly` qualifier")
    warnings.filterwarnings("ignore", message="coroutine 'Logging.* was never awaited")
    return library


@dataclass
class Exchange:
    """A call that succeeded."""

    wire: Wire | None = None
    """None where LiteLLM did not show its request."""
    received: str | None = None
    """The reply, as the server sent it."""
    response: Any = None
    """The same, in LiteLLM's `ModelResponse`."""
    listed_cost: float | None = None


async def call(**arguments: Any) -> Exchange:
    exchange = Exchange()

    def watch(details: dict[str, Any]) -> None:
        event, seen = details.get("log_event_type"), details.get("additional_args") or {}
        if event == "pre_api_call" and "complete_input_dict" in seen:
            body = seen["complete_input_dict"]
            body = json.loads(body if isinstance(body, str) else json.dumps(body, default=str))
            exchange.wire = Wire(str(seen.get("api_base")), dict(seen.get("headers") or {}), body)
        elif event == "post_api_call" and isinstance(details.get("original_response"), str):
            exchange.received = details["original_response"]

    try:
        exchange.response = await litellm().acompletion(logger_fn=watch, **arguments)
    except Exception as error:
        raise call_error(error) from None
    exchange.listed_cost = exchange.response._hidden_params.get("response_cost")
    return exchange


def call_error(error: BaseException) -> CallError:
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
