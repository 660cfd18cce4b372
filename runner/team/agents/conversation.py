"""A phase as its model sees it, in a form that strict servers accept.

Messages are only ever added, so every prefix can be cached.
"""

import itertools
import json
import re
from typing import Any

from runner.models import Message, Reply, ToolCall
from runner.models.replies.fields import own_fields
from runner.models.replies.messages import said_in, sent_calls, thoughts_in
from runner.models.replies.written import as_written
from runner.team.protocol.record import Phase, Turn
from runner.team.protocol.tools import json_object

_EMPTY = "(no reply)"  # Providers refuse an empty message.
_SOUND_ID = re.compile(r"[\w.:+/=|-]+", re.ASCII)
_KIMI_ID = re.compile(r"\s*functions\.")


class Conversation:
    """Each turn is put into words once: all of it is known by the time of the next call."""

    def __init__(self, phase: Phase, in_text: bool) -> None:
        self._phase, self._in_text = phase, in_text
        self._messages: list[Message] = [
            {"role": "system", "content": phase.system},
            {"role": "user", "content": phase.opening},
        ]
        self._turns = 0
        self._ids: set[str] = set()

    def messages(self) -> list[Message]:
        for turn in self._phase.turns[self._turns :]:
            reply, sent = turn.reply, turn.reply.message
            # Calls that the server did not find were written in the text, and are answered so.
            was_found = reply.tool_calls and (not sent or sent.get("tool_calls"))
            is_native = was_found and not self._in_text
            if is_native and self._phase.prompts.team["history"] == "text":
                self._messages += _without_calls(turn)
            else:
                self._messages += _native(turn, self._ids) if is_native else _in_text(turn)
        self._turns = len(self._phase.turns)
        return list(self._messages)


def _native(turn: Turn, ids: set[str]) -> list[Message]:
    reply = turn.reply
    given = sent_calls(reply.message) if reply.message else [{}] * len(reply.tool_calls)
    calls = [_call(*pair, ids) for pair in zip(given, reply.tool_calls, strict=True)]
    results = [
        {
            "role": "tool",
            "tool_call_id": call["id"],
            "name": call["function"]["name"],  # Gemini's OpenAI endpoint needs it.
            "content": result.text,
        }
        for call, (_, result) in zip(calls, turn.steps, strict=True)
    ]
    # Mistral's template refuses a user's message straight after a tool's.
    results[-1]["content"] = "\n\n".join([results[-1]["content"], *turn.notices])
    return [_assistant(reply, reply.echo) | {"tool_calls": calls}, *results]


def _without_calls(turn: Turn) -> list[Message]:
    """The reply's text alone, and the results as a user's text."""
    results = [f"Result of {call['name']}:\n{result.text}" for call, result in turn.steps]
    return [
        {"role": "assistant", "content": (turn.reply.text or "").strip() or _EMPTY},
        {"role": "user", "content": "\n\n".join([*results, *turn.notices])},
    ]


def _in_text(turn: Turn) -> list[Message]:
    reply = turn.reply
    sent = reply.message or {"content": reply.text}
    said = (said_in(sent) or "") if reply.echo is None else reply.echo
    # No tool was declared, so a call that the server took out of the text is put back there.
    taken = [] if "<tool_call>" in said else reply.tool_calls[: len(sent_calls(sent))]
    text = "\n".join(filter(None, [said, *map(as_written, taken)]))
    if not (reply.tool_calls or (reply.text or "").strip()):
        text = _EMPTY
    is_unchanged = text == said_in({"content": sent.get("content")})
    results = [f"<tool_result>\n{result.text}\n</tool_result>" for _, result in turn.steps]
    return [
        _assistant(reply, None if is_unchanged else text),
        {"role": "user", "content": "\n\n".join([*results, *turn.notices])},
    ]


def _assistant(reply: Reply, text: str | None) -> Message:
    """The server's message without its calls, and with this text if there is one."""
    sent = reply.message or {"content": reply.text}
    message: Message = {"role": "assistant"} | ({"content": None} if "content" in sent else {})
    message |= own_fields(sent)
    for key in ("tool_calls", "function_call", "refusal"):
        message.pop(key, None)
    if text is None:
        return message
    thoughts = thoughts_in(sent.get("content"))
    return message | {"content": [*thoughts, {"type": "text", "text": text}] if thoughts else text}


def _call(sent: dict[str, Any], call: ToolCall, ids: set[str]) -> dict[str, Any]:
    """Servers check the earlier calls too, and would refuse every turn after a bad one."""
    name = re.sub(r"[^\w-]", "_", call["name"][:64], flags=re.ASCII) or "unreadable"
    function = own_fields(sent.get("function") or {}) | {"name": name, "arguments": _json(call)}
    fields = own_fields(sent) if "function" in sent else {}
    return fields | {"id": _new_id(call["id"], name, ids), "type": "function", "function": function}


def _new_id(given: str, name: str, ids: set[str]) -> str:
    """The server's own id if it is sound and not yet in `ids`, to which the result is added."""
    # Kimi copies the form of earlier ids. All others accept nine letters or digits.
    form = f"functions.{name}:{{}}" if _KIMI_ID.match(given) else "call{:05}"
    own = [given] if _SOUND_ID.fullmatch(given) and given != "null" else []
    candidates = itertools.chain(own, map(form.format, itertools.count(len(ids))))
    ids.add(chosen := next(one for one in candidates if one not in ids))
    return chosen


def _json(call: ToolCall) -> str:
    arguments = call["arguments"] or "{}"
    parsed = json_object(arguments)
    try:
        json.loads(arguments if parsed is not None else "")
    except ValueError:
        return json.dumps({"unreadable": arguments} if parsed is None else parsed)
    return arguments
