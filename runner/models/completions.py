"""Reading a chat completion in OpenAI's shape, which LiteLLM gives for every provider."""

from dataclasses import replace
from typing import Any

from runner.models.base import Reply, Request
from runner.models.faults import CallError
from runner.models.messages import read_message


def read_completion(body: Any, request: Request) -> Reply:
    """Raises `CallError` for what is no completion."""
    try:
        return _read(body, request)
    except (AttributeError, LookupError, TypeError):
        raise CallError(f"the reply is not a chat completion: {str(body)[:300]}") from None


def raise_if_error(body: Any) -> None:
    """A gateway may send its errors with a 200."""
    if isinstance(body, dict) and (error := body.get("error")):
        code = error.get("code") if isinstance(error, dict) else None
        raise CallError(str(error), code if isinstance(code, int) else None)


def _read(body: dict[str, Any], request: Request) -> Reply:
    raise_if_error(body)
    choice = body["choices"][0]
    native = (choice.get("provider_specific_fields") or {}).get("native_finish_reason")
    if "error" in (choice.get("finish_reason"), native):
        raise CallError(f"the provider failed in the middle of a reply: {choice.get('error')}")
    usage = body.get("usage") or {}
    if not (usage.get("prompt_tokens") or usage.get("completion_tokens")):
        usage = {}  # LiteLLM fills in zeros where a server gave no count.
    return replace(
        read_message(choice["message"], request),
        finish_reason=choice.get("finish_reason"),
        tokens_in=usage.get("prompt_tokens"),
        tokens_out=usage.get("completion_tokens"),
        tokens_cached=(usage.get("prompt_tokens_details") or {}).get("cached_tokens"),
        tokens_reasoning=(usage.get("completion_tokens_details") or {}).get("reasoning_tokens"),
        cost_usd=usage["cost"] if isinstance(usage.get("cost"), int | float) else None,
        model_id=body.get("model"),
    )
