"""What LiteLLM's reading loses of a reply: the provider's own reason, and the model's name."""

import json
from typing import Any

Json = dict[str, Any]


def with_native_ending(read: Json | None, received: str | None) -> Json | None:
    """A completion in OpenAI's shape. `read` is LiteLLM's, or None where it gave up."""
    raw = _object(received)
    if "choices" in raw or raw.get("error"):
        return raw  # So that both clients read one protocol alike.
    reason = _reason(raw)
    if read is None:
        if reason is None or reason.lower() in ("stop", "end_turn", "tool_use", "completed"):
            return None
        read = {"choices": [], "usage": _gemini_usage(raw)}
    choice = (read["choices"] or [{}])[0]
    reason = reason or (choice.get("provider_specific_fields") or {}).get("native_finish_reason")
    if reason:  # LiteLLM's own word for it may be wrong either way.
        choice |= {"native_finish_reason": reason}
    model = raw.get("modelVersion") or raw.get("model") or read.get("model")
    return read | {"choices": [choice], "model": model}


def _object(text: str | None) -> Json:
    try:
        value = json.loads(text or "")
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def _reason(raw: Json) -> str | None:
    match raw:
        case {"promptFeedback": {"blockReason": str(reason)}}:
            return f"prompt_blocked: {reason}"
        case (
            {"candidates": [{"finishReason": str(reason)}, *_]}  # Gemini
            | {"stop_reason": str(reason)}  # Anthropic
            | {"stopReason": str(reason)}  # Bedrock
            | {"done_reason": str(reason)}  # Ollama
            | {"finish_reason": str(reason)}  # Cohere
            | {"incomplete_details": {"reason": str(reason)}}  # OpenAI's Responses
        ):
            return reason
        case {"object": "response", "status": str(status)}:
            return status
        case {"usageMetadata": _} | {"done": False}:  # Gemini and Ollama, in the middle of a reply.
            return "incomplete"
    return None


def _gemini_usage(raw: Json) -> Json:
    counts = raw.get("usageMetadata") or {}
    return {
        "prompt_tokens": counts.get("promptTokenCount"),
        "completion_tokens": counts.get("candidatesTokenCount", 0),
        "total_tokens": counts.get("totalTokenCount"),
        "cached_tokens": counts.get("cachedContentTokenCount"),
    }
