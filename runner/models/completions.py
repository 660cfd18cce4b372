"""Reading a chat completion in OpenAI's shape, which LiteLLM gives for every provider."""

import json
import math
from collections.abc import Mapping
from typing import Any

from runner.models.base import Reply, Request
from runner.models.endings import most_specific_reason
from runner.models.faults import CallError
from runner.models.replies.messages import has_reasoning, read_message

_TICKS_IN_A_DOLLAR = 1e10


def read_completion(body: Any, request: Request) -> Reply:
    """Raises `CallError` for what is no completion."""
    try:
        return _read(body, request)
    except (AttributeError, LookupError, TypeError):
        raise CallError(f"the reply is not a chat completion: {body}") from None


def _read(body: dict[str, Any], request: Request) -> Reply:
    if (error := body.get("error")) and not body.get("choices"):  # A gateway's comes with a 200.
        code = error.get("code") if isinstance(error, dict) else None
        raise CallError(json.dumps(error), int(str(code)) if str(code).isdecimal() else 200)
    choice = body["choices"][0]
    reason = most_specific_reason(choice.get("finish_reason"), choice.get("native_finish_reason"))
    if choice.get("error") or body.get("error"):
        reason = most_specific_reason("error", reason)
    reply = read_message(choice.get("message") or {}, request)
    reply.finish_reason, reply.native_reason = choice.get("finish_reason"), reason
    reply.model_id = body["model"] if isinstance(body.get("model"), str) else None
    _read_usage(usage := body.get("usage") or {}, reply)
    is_empty = not (reply.text or reply.tool_calls or has_reasoning(reply))
    if is_empty and reply.tokens_out is None and usage.get("completion_tokens") == 0:
        reply.tokens_out = 0  # Here the zero is no placeholder.
    return reply


def _read_usage(usage: dict[str, Any], reply: Reply) -> None:
    reply.reported_usd = _reported_cost(usage)
    tokens_in, tokens_out = _tokens(usage, "prompt_tokens"), _tokens(usage, "completion_tokens")
    if not (tokens_in or tokens_out):
        return  # Some servers, and LiteLLM, fill in zeros for a count that they do not have.
    prompt = usage.get("prompt_tokens_details") or {}
    output = usage.get("completion_tokens_details") or {}
    reasoning = _tokens(usage | output, "reasoning_tokens")
    # xAI and Gemini leave reasoning out of the completion's count, and put it in the total.
    total = _tokens(usage, "total_tokens") or 0
    unlisted = total - (tokens_in or 0) - (tokens_out or 0)
    if tokens_in and unlisted > 0:
        tokens_out, reasoning = (tokens_out or 0) + unlisted, reasoning or unlisted
    elif not total and reasoning and reasoning > (tokens_out or 0):
        tokens_out = (tokens_out or 0) + reasoning
    reply.tokens_in, reply.tokens_out, reply.tokens_reasoning = tokens_in, tokens_out, reasoning
    reply.tokens_cached = _tokens(
        usage | prompt, "cached_tokens", "prompt_cache_hit_tokens", "num_cached_tokens"
    )
    reply.tokens_cache_written = _tokens(
        usage | prompt, "cache_write_tokens", "cache_creation_input_tokens"
    )


def _reported_cost(usage: Mapping[str, Any]) -> float | None:
    if (ticks := _amount(usage.get("cost_in_usd_ticks"))) is not None:
        return ticks / _TICKS_IN_A_DOLLAR
    cost = usage.get("cost", usage.get("estimated_cost"))
    cost = _amount(cost.get("total_cost") if isinstance(cost, dict) else cost)
    if not usage.get("is_byok"):
        return cost
    # With one's own key, OpenRouter's cost is only its fee. The provider bills the rest.
    upstream = _amount((usage.get("cost_details") or {}).get("upstream_inference_cost"))
    return None if upstream is None else upstream + (cost or 0)


def _tokens(counts: Mapping[str, Any], *names: str) -> int | None:
    amounts = (_amount(counts.get(name)) for name in names)
    return next((int(amount) for amount in amounts if amount is not None), None)


def _amount(value: Any) -> float | None:
    return value if isinstance(value, int | float) and 0 <= value < math.inf else None
