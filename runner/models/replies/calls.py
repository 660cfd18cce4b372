"""Mending a tool call that was damaged on its way. One whose meaning is not plain is left alone."""

import json
import re
from collections.abc import Collection
from typing import Any

from runner.models.base import ToolCall
from runner.models.replies.arguments import parameters_at, value_at

ARGUMENT_KEYS = ("arguments", "args", "parameters", "input")

_MARKS = r"(?:<[^<>=]{1,40}>|\[[A-Z_]{1,20}\]|[\s`\"'])*+"
_NAME = re.compile(
    rf"(?:[^{{(]{{0,80}}\bto=|{_MARKS}(?:<?function=|call:)?)"
    r"(?:(?:functions?|tools?|default_api)[.:/])*+(?P<name>[A-Za-z][\w-]{0,63}+)(?:[:.]\d+)?"
    r"(?: (?:json|code|commentary))?[\s`\"'>:=?]*+(?=[<\[{(]|\Z)"
)
_GLUED = re.compile(r"(?<=[a-z])(?:json|commentary|analysis)+$")
_NO_NAME = ("", "assistant", "function", "functions", "tool", "tool_call")
_LEAD = re.compile(rf"(?:\s*```\w*|{_MARKS}json)?(?:{_MARKS}\{{\s*\}}(?=\s*\S))?{_MARKS}")
_TAIL = re.compile(rf"(?:{_MARKS}(?:\{{\}}|[]}},;]))*+{_MARKS}")
_MOST_ENCODINGS = 4


def mended_call(name: str, given: Any, offered: Collection[str], id_: str = "") -> ToolCall:
    """`offered` is empty where the tools are named only in the prompt."""
    arguments = _object(given)
    if not name and re.fullmatch(r"functions\.\w+:\d+", id_):  # Kimi's ids hold the name.
        name = id_
    if name not in offered and (found := _NAME.match(name)):
        if not given or arguments == {}:  # A parser may take the whole call for its name.
            arguments = _object(name[found.end() :]) or arguments
        plain = _plain_name(found["name"])
        name = plain if plain in offered or not offered else found["name"]
    name, arguments = _unwrapped(name, arguments) if arguments else (name, arguments)
    if isinstance(given, str) and (arguments is None or arguments == _loaded(given)):
        return ToolCall(id=id_, name=name, arguments=given)
    value = given if arguments is None else arguments
    text = "" if value is None else json.dumps(value, ensure_ascii=False)
    return ToolCall(id=id_, name=name, arguments=text)


def is_same(one: ToolCall, other: ToolCall) -> bool:
    return one["name"] == other["name"] and _loaded(one["arguments"]) == _loaded(other["arguments"])


def _plain_name(name: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|-", "_", _GLUED.sub("", name)).lower()
    return re.sub(r"^(\w{3,})\1$", r"\1", words)


def _unwrapped(name: str, arguments: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    """The arguments may be a whole call again."""
    keys, inner_name = arguments.keys() - {"name"}, arguments.get("name", name)
    is_same = isinstance(inner_name, str) and name in (inner_name, *_NO_NAME)
    is_wrapper = is_same and len(keys) == 1 and keys <= set(ARGUMENT_KEYS)
    if is_wrapper and (inner := _object(arguments[keys.pop()])) is not None:
        name, arguments = inner_name, inner
    trimmed = {key.strip(): value for key, value in arguments.items()}
    return name, trimmed if len(trimmed) == len(arguments) else arguments


def _object(given: Any) -> dict[str, Any] | None:
    for _ in range(_MOST_ENCODINGS):
        if isinstance(given, list) and len(given) == 1:
            given = given[0]
        if not isinstance(given, str):
            break
        given = _loaded(given) or _framed(given) or _unescaped(given)
    return given if isinstance(given, dict) else None


def _framed(text: str) -> Any:
    """One value among marks and fences, or the same value twice."""
    lead = _LEAD.match(text)
    start = lead.end() if lead else 0
    if (found := parameters_at(text, 0) or value_at(text, start)) is None:
        return None
    value, end = found
    rest = text[end:].strip().removeprefix(text[start:end])
    return value if _TAIL.fullmatch(rest) else None


def _unescaped(text: str) -> Any:
    """An object that was encoded twice, and then lost its outer quotes."""
    return _loaded(f'"{text}"') if re.match(r'\s*\{(?:\s|\\n)*\\"', text) else _loaded(text)


def _loaded(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return None
