"""Reading a chat completion in OpenAI's shape, which LiteLLM gives for every provider."""

from typing import Any

from runner.models.base import Reply, Request, ToolCall
from runner.models.faults import CallError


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
    message = {key: value for key, value in choice["message"].items() if value is not None}
    usage = body.get("usage") or {}
    if not (usage.get("prompt_tokens") or usage.get("completion_tokens")):
        usage = {}  # LiteLLM fills in zeros where a server gave no count.
    needs_message = request.conversation is not None or message.get("reasoning_content")
    return Reply(
        text=_text(message.get("content")),
        tool_calls=[_tool_call(call) for call in message.get("tool_calls", [])],
        message={"role": "assistant", "content": None} | message if needs_message else None,
        finish_reason=choice.get("finish_reason"),
        tokens_in=usage.get("prompt_tokens"),
        tokens_out=usage.get("completion_tokens"),
        tokens_cached=(usage.get("prompt_tokens_details") or {}).get("cached_tokens"),
        tokens_reasoning=(usage.get("completion_tokens_details") or {}).get("reasoning_tokens"),
        cost_usd=usage["cost"] if isinstance(usage.get("cost"), int | float) else None,
        model_id=body.get("model"),
    )


def _text(content: Any) -> str | None:
    if content is None or isinstance(content, str):
        return content
    return "".join(part.get("text", "") for part in content)


def _tool_call(call: dict[str, Any]) -> ToolCall:
    function = call["function"]
    return ToolCall(
        id=call.get("id") or "",
        name=function.get("name") or "",
        arguments=function.get("arguments") or "",
    )
