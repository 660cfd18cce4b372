"""What an assistant's message says: its answer and its tool calls."""

from typing import Any

from runner.models.base import Message, Reply, Request, ToolCall


def read_message(message: Message, request: Request) -> Reply:
    """`message` is in OpenAI's shape. The caller adds how the reply ended, and its usage."""
    message = {key: value for key, value in message.items() if value is not None}
    needs_message = request.conversation is not None or message.get("reasoning_content")
    return Reply(
        text=_text(message.get("content")),
        tool_calls=[_tool_call(call) for call in message.get("tool_calls", [])],
        message={"role": "assistant", "content": None} | message if needs_message else None,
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
