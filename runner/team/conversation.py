"""A phase as its model sees it. Messages are only ever added, so every prefix can be cached."""

import json
from collections.abc import Sequence
from typing import Any

from runner.models import Message, ToolCall
from runner.team.record import Phase, Turn
from runner.team.tools import json_object

_EMPTY = "(no reply)"  # Providers refuse an empty message.


def messages_of(phase: Phase, in_text: bool) -> list[Message]:
    messages: list[Message] = [
        {"role": "system", "content": phase.system},
        {"role": "user", "content": phase.opening},
    ]
    for number, turn in enumerate(phase.turns, 1):
        messages += _in_text(turn) if in_text else _native(turn, number)
    return messages


def _native(turn: Turn, number: int) -> list[Message]:
    reply = turn.reply
    message = dict(reply.message or {"role": "assistant", "content": reply.text})
    # Some servers send no id, and nine letters or digits is the form that all of them accept.
    ids = [call["id"] or f"t{number:04}c{i:03}" for i, call in enumerate(reply.tool_calls)]
    if reply.tool_calls:
        given: Sequence[Any] = message.get("tool_calls") or [{}] * len(ids)
        message["tool_calls"] = [
            {"type": "function", **sent, "id": id_, "function": _function(call)}
            for sent, id_, call in zip(given, ids, reply.tool_calls, strict=True)
        ]
    else:
        message.pop("tool_calls", None)
        message["content"] = message["content"] if (reply.text or "").strip() else _EMPTY
    results = [
        {"role": "tool", "tool_call_id": id_, "name": call["name"], "content": result.text}
        for id_, (call, result) in zip(ids, turn.steps, strict=True)
    ]
    notices = [{"role": "user", "content": "\n\n".join(turn.notices)}] if turn.notices else []
    return [message, *results, *notices]


def _function(call: ToolCall) -> dict[str, str]:
    """Servers parse the arguments of earlier calls, and would refuse every turn after a bad one."""
    arguments = call["arguments"] or "{}"
    parsed = json_object(arguments)
    try:
        json.loads(arguments if parsed is not None else "")
    except ValueError:
        arguments = json.dumps({"unreadable": arguments} if parsed is None else parsed)
    return {"name": call["name"], "arguments": arguments}


def _in_text(turn: Turn) -> list[Message]:
    message = dict(turn.reply.message or {})
    message.pop("tool_calls", None)  # No tool was declared, so none can be answered as one.
    results = [f"<tool_result>\n{result.text}\n</tool_result>" for _, result in turn.steps]
    return [
        message | {"role": "assistant", "content": message.get("content") or _EMPTY},
        {"role": "user", "content": "\n\n".join([*results, *turn.notices])},
    ]
