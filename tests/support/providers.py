"""Replies in each provider's own protocol."""

from tests.support.server import completion

WAIT = "ACTION: WAIT"


def anthropic(call, reason="end_turn", text=WAIT):
    usage = {"input_tokens": 60, "output_tokens": 10, "cache_read_input_tokens": 40}
    content = [{"type": "text", "text": text}] if text else []
    reply = {"id": "m", "type": "message", "role": "assistant", "model": call.body["model"]}
    return reply | {"content": content, "stop_reason": reason, "usage": usage}


def gemini(call, reason="STOP", text=WAIT):
    content = {"content": {"role": "model", "parts": [{"text": text}]}} if text else {}
    usage = {"promptTokenCount": 100, "candidatesTokenCount": 10, "totalTokenCount": 110}
    return {"candidates": [content | {"finishReason": reason}], "usageMetadata": usage}


def openai(call, reason="stop", text=WAIT, **options):
    return completion(text, finish_reason=reason, **options) | {"model": call.body["model"]}


def at(server, speaker):
    """The overrides that ask the server in this speaker's protocol."""
    option = {anthropic: "claude-opus-4.5", gemini: "gemini-3-flash-preview", openai: "gpt-5.2"}
    url = server.root if speaker is anthropic else server.url
    return [f"model={option[speaker]}", f"model.base_url={url}", "model.retry_delay=0.001"]


def responses(model, status="completed", output=None):
    """In OpenAI's Responses API."""
    part = {"type": "output_text", "text": WAIT, "annotations": []}
    said = {"type": "message", "id": "m", "role": "assistant", "status": status, "content": [part]}
    usage = {"input_tokens": 100, "output_tokens": 10, "total_tokens": 110}
    reply = {"id": "r", "object": "response", "created_at": 1, "model": model, "error": None}
    return reply | {"status": status, "output": output or [said], "usage": usage}
