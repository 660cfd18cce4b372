"""Tool calls written in a text: in the form that our prompt asks for, or in a model's own."""

import json
import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from dpbench.reasoning import is_mention
from runner.models.base import ToolCall
from runner.models.replies.arguments import PREFIX, Read, parameters_at, value_at
from runner.models.replies.calls import ARGUMENT_KEYS, mended_call

_OPENING = (
    rf"<{PREFIX}(?:tool_calls?|function_calls?)>|<\|tool_call>|<\|python_tag\|>|\[TOOL_CALLS\]"
    r"|<[|｜]tool[_▁]calls?[_▁](?:section_)?begin[|｜]>|```tool_(?:call|code)\b"
)
_CLOSING = (
    rf"</{PREFIX}(?:tool_calls?|function(?:_calls?)?|invoke)>|<tool_call\|>"
    r"|<[|｜]tool[_▁]calls?[_▁](?:section_)?end[|｜]>"
)
_FUNCTION = rf"""<{PREFIX}(?:function|invoke)(?:=| name=)["']?(?P<name>[^\s"'<>]{{1,80}})["']?>"""
_KEYS = "|".join(("name", "type", "id", "function", "tool", "tool_calls", *ARGUMENT_KEYS))
_START = re.compile(
    rf"(?P<opening>{_OPENING})|{_FUNCTION}"
    rf"""|(?P<bare>(?:^```\w*\s*+)?(?:\[\s*+)?\{{(?=\s*+["'](?:{_KEYS})["'])|\A\s*\[(?=\w+\(\w+=))""",
    re.M,
)
_LEAD = re.compile(rf"(?:\s++|{_OPENING}|```\w*|\[(?=[\w.]+\()|[,;])*+")
_HEAD = re.compile(
    rf"{_FUNCTION}\s*|(?:function<｜tool▁sep｜>|call:)?(?P<word>[\w.:-]{{1,80}}+)\s*"
    r"(?:\[CALL_ID\]\w*)?(?:\[ARGS\]|<[|｜]tool[_▁](?:sep|call_argument_begin)[|｜]>|```\w*)?\s*"
)
_CLOSED = re.compile(_CLOSING)
_TAIL = re.compile(rf"(?:\s*+(?:{_CLOSING}|[]}}]))*+")
_FENCE_END = re.compile(r"\s*+```(?!\w)")


class Written(NamedTuple):
    span: slice
    calls: list[ToolCall]
    """One that cannot be read has no name."""
    is_marked: bool
    """It is framed as a call, and is not bare JSON."""


def written_calls(text: str, offered: Collection[str] = ()) -> Iterator[Written]:
    at = 0
    while start := _START.search(text, at):
        is_marked = not start["bare"]
        calls, at = _calls_at(text, start.start(), offered, is_marked)
        if calls:
            is_quoted = text[start.start() - 1 : start.start()] == text[at : at + 1] == "`"
            if not (is_quoted and text[: start.start()].rpartition("\n")[2].strip("` ")):
                yield Written(slice(start.start(), at), calls, is_marked)
        elif is_marked and not is_mention(start):
            closing = _CLOSED.search(text, start.end())
            end, at = closing.span() if closing else (len(text), len(text))
            at = _past(_TAIL, text, at)
            unreadable = ToolCall(id="", name="", arguments=text[start.end() : end])
            yield Written(slice(start.start(), at), [unreadable], True)
        else:
            at = start.end()


def as_written(call: ToolCall) -> str:
    """The call in the form that our prompt asks for."""
    name, arguments = json.dumps(call["name"]), call["arguments"] or "{}"
    return f'<tool_call>{{"name": {name}, "arguments": {arguments}}}</tool_call>'


def _calls_at(
    text: str, at: int, offered: Collection[str], is_marked: bool
) -> tuple[list[ToolCall], int]:
    """The calls that follow one another from here, up to a closing mark, and where they end."""
    calls: list[ToolCall] = []
    start = at
    while found := _body_at(text, _past(_LEAD, text, at), is_marked):
        pairs, end = found
        calls += [mended_call(name, given, offered) for name, given in pairs]
        is_fenced = "```" in text[start : min(end, start + 200)]
        at = _past(_TAIL, text, _past(_FENCE_END, text, end) if is_fenced else end)
        if _CLOSED.search(text, end, at):
            break
    return calls, at


def _body_at(text: str, at: int, is_marked: bool) -> Read | None:
    """Pairs of a name and its arguments."""
    if head := _HEAD.match(text, at):
        name, at = head["name"] or head["word"], head.end()
        found = parameters_at(text, at) or value_at(text, at)
        if found is None and _CLOSED.match(text, at):
            found = {}, at
        return ([(name, found[0])], found[1]) if found and isinstance(found[0], dict) else None
    if (found := value_at(text, at)) is None:
        return None
    value, end = found
    value = value.get("tool_calls", value) if isinstance(value, dict) else value
    pairs = [_pair(one, is_marked) for one in (value if isinstance(value, list) else [value])]
    return (pairs, end) if pairs and all(pairs) else None


def _pair(value: Any, is_marked: bool) -> tuple[str, Any] | None:
    match value:
        case {"function": dict(inner)}:
            return _pair(inner, is_marked)
        case {"name": str(name), **rest} | {"tool": str(name), **rest}:
            if "description" in rest:  # A tool's declaration.
                return None
            given = next((rest[key] for key in ARGUMENT_KEYS if key in rest), rest)
            is_call = given is not rest and str(given).lstrip().startswith("{")
            return (name, given) if is_call or is_marked else None
    return None


def _past(pattern: re.Pattern[str], text: str, at: int) -> int:
    return found.end() if (found := pattern.match(text, at)) else at
