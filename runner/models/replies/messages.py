"""What an assistant's message says: its answer, its reasoning and its tool calls.

A reply is read once, before it is stored. A stored run therefore plays again as it was played,
however this reading changes.
"""

from dataclasses import replace
from typing import Any

from dpbench.reasoning import split_reasoning
from dpbench.replies import without_reasoning
from runner.models.base import Message, Reply, Request, ToolCall
from runner.models.replies.answers import read_answer, without_calls
from runner.models.replies.calls import is_same, mended_call
from runner.models.replies.fields import own_fields

# Servers that send several of these send the same reasoning in each.
_REASONING = (
    *("reasoning_content", "reasoning", "reasoning_text", "thinking"),
    *("reasoning_details", "thinking_blocks", "reasoning_items"),
)
_TEXT_KEYS = ("text", "refusal", "thinking", "reasoning", "summary", "content", "value")


def read_message(message: Message, request: Request) -> Reply:
    """`message` is in OpenAI's shape. The caller adds how the reply ended, and its usage."""
    offered = [tool["name"] for tool in request.tools]
    calls = [_tool_call(call, offered) for call in sent_calls(message)]
    reply = Reply(tool_calls=calls, message=message, is_mended=True)
    text = said_in(message)
    if request.conversation is None:
        reply.text = text and without_reasoning(text)
        if reply.text == message.get("content") and own_fields(message).keys() <= {"content"}:
            reply.message = None  # The text is all of it.
    elif text is not None:
        reply.text, written, echo = read_answer(text, request, bool(calls))
        # A server may find a call, and still leave it in the text.
        reply.tool_calls = calls + [
            call for call in written if not any(is_same(call, c) for c in calls)
        ]
        reply.echo = echo if echo != text else None
    return reply


def mended(reply: Reply, request: Request) -> Reply:
    """The same reading, for a reply that came as no message: from a user's own Python."""
    if reply.is_mended:
        return reply
    message: Message = {"role": "assistant", "content": reply.text}
    if reply.tool_calls:
        message["tool_calls"] = [
            {"id": call["id"], "function": {"name": call["name"], "arguments": call["arguments"]}}
            for call in reply.tool_calls
        ]
    read = read_message(message, request)
    if (read.text, read.tool_calls) == (reply.text, reply.tool_calls):
        return replace(reply, is_mended=True)
    reply = replace(reply, text=read.text, tool_calls=read.tool_calls, echo=read.echo)
    return replace(reply, message=message, is_mended=True)


def has_reasoning(reply: Reply) -> bool:
    """Whether the model reasoned, even if that is hidden, encrypted or only counted."""
    fields = own_fields(reply.message or {})
    return bool(
        reply.tokens_reasoning
        or any(str(fields.get(key, "")).strip() for key in _REASONING)
        or any(map(_is_sealed, thoughts_in(fields.get("content"))))
        or reasoning_of(reply)
    )


def reasoning_of(reply: Reply) -> str:
    """All of the reasoning that can be read."""
    fields = own_fields(reply.message or {"content": reply.text})
    apart = next(filter(None, (_text(fields.get(key)).strip() for key in _REASONING)), "")
    parts = _text(thoughts_in(fields.get("content")))
    text = said_in(fields) or ""
    if leaked := split_reasoning(text).reasoning:  # Finding the calls is slower, and rarely needed.
        leaked = split_reasoning(text, without_calls(text)).reasoning
    return "\n".join(filter(None, (apart, parts.strip(), leaked)))


def said_in(message: Message) -> str | None:
    """The text that the model wrote, without the parts that are marked as reasoning."""
    content = message.get("content")
    if not (content is None or isinstance(content, str)):
        content = _text([part for part in _listed(content) if not _is_thought(part)])
    return content or _text(message.get("refusal")) or content


def sent_calls(message: Message) -> list[dict[str, Any]]:
    """The calls that the server has found, also in the older field."""
    older = message.get("function_call")
    return _listed(message.get("tool_calls")) or ([older] if older and older.get("name") else [])


def thoughts_in(content: Any) -> list[Any]:
    return [part for part in _listed(content) if _is_thought(part)]


def _listed(content: Any) -> list[Any]:
    return [content] if isinstance(content, str | dict) and content else list(content or [])


def _is_thought(part: Any) -> bool:
    kind = str(part.get("type")) if isinstance(part, dict) else ""
    return bool(kind and (part.get("thought") or any(w in kind for w in ("think", "reason"))))


def _is_sealed(part: dict[str, Any]) -> bool:
    return any(part.get(key) for key in ("data", "signature", "encrypted_content"))


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "".join(map(_text, value))
    if isinstance(value, dict):
        return _text(next((value[key] for key in _TEXT_KEYS if value.get(key)), None))
    return value if isinstance(value, str) else ""


def _tool_call(call: dict[str, Any], offered: list[str]) -> ToolCall:
    function = call.get("function") or call
    id_ = "" if call.get("id") is None else str(call["id"])
    return mended_call(str(function.get("name") or ""), function.get("arguments"), offered, id_)
