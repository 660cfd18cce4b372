"""Reading a model's text: the word that ends a phase, and the calls in a journal of format 1."""

import json
import re
from dataclasses import replace
from typing import Any

from runner.models import Reply, ToolCall

_FENCED = re.compile(r"^```[^\n]*\n(.*?)^```", re.M | re.S)
_SENTENCE_END = re.compile(r"\n|(?<=[.!])[*_`]*\s")
_DONE = re.compile(r"[^\w?]{0,9}_{0,2}(DONE|TASK_COMPLETE)_{0,2}[^\w?:]{0,9}")
_CALL_START = re.compile(r"(<tool_call>)\s*(?:```\w*\s*)?|(?:^```\w*\s*|\A\s*)(?=\{)", re.M)
_CALL_END = re.compile(r"\s*(```)?\s*(</tool_call>)?")
_DECODER = json.JSONDecoder(strict=False)


def says_done(text: str | None, anywhere: bool = False) -> bool:
    """Whether DONE or TASK_COMPLETE is a line or a sentence of its own, outside quoted code."""
    if anywhere:
        return "DONE" in (text or "") or "TASK_COMPLETE" in (text or "")
    prose = _FENCED.sub(lambda block: block[1] if block[0] == text else "", (text or "").strip())
    return any(_DONE.fullmatch(piece.strip()) for piece in _SENTENCE_END.split(prose))


def with_written_calls(reply: Reply) -> Reply:
    """The reply with the calls moved out of its text. One that cannot be read has no name.

    Format 1 stored such a reply unread. Its tool results are found by position, so this reading
    must never change. New replies are read before they are stored, in `runner.models.replies`.
    """
    if reply.is_mended:
        return reply
    text, prose, done = reply.text or "", [], 0
    calls: list[ToolCall] = []
    search_from = 0
    while start := _CALL_START.search(text, search_from):
        try:
            value, end = _DECODER.raw_decode(text, start.end())
        except (ValueError, RecursionError):
            value, end = None, text.find("</tool_call>", start.end())
            end = len(text) if end < 0 else end
        call = _call(value)
        if call is None and not start[1]:  # Some other JSON, which the model only shows.
            search_from = start.end() + 1
            continue
        calls.append(call or ToolCall(id="", name="", arguments=text[start.end() : end]))
        prose.append(text[done : start.start()])
        closing = _CALL_END.match(text, end)
        done = search_from = closing.end() if closing else end
    said = "\n".join([*prose, text[done:]]).strip()
    return replace(reply, text=said, tool_calls=[*reply.tool_calls, *calls])


def _call(value: Any) -> ToolCall | None:
    match value:
        case (
            {"name": str(name), "arguments": given}
            | {"name": str(name), "args": given}
            | {"name": str(name), "parameters": given}
        ):
            arguments = given if isinstance(given, str) else json.dumps(given)
            return ToolCall(id="", name=name, arguments=arguments)
    return None
