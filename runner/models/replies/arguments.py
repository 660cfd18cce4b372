"""A tool call's arguments, in the notations that models write. What was cut off is never read."""

import ast
import json
import re
import warnings
from typing import Any

Read = tuple[Any, int]
"""A value, and where in the text it ends."""

PREFIX = r"(?:\w{1,12}:|[|｜]{1,2}DSML[|｜]{1,2})?"
"""What some models put before the name of each XML tag."""

_STRING = (
    r"""<\|"\|>.*?<\|"\|>|\"\"\".*?\"\"\"|'''.*?'''"""
    r"""|"(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'"""
)
_TOKEN = re.compile(rf"""{_STRING}|[][(){{}}<"']""", re.S)
_NOT_JSON = re.compile(rf"({_STRING})|\b(\w+)\s*[:=]|,\s*(?=[]}}])|\b(True|False|None)\b", re.S)
_CLOSERS = {"{": "}", "[": "]", "(": ")"}
_DEEPEST = 24
"""Also bounds the work on a model that repeats an opening mark without end."""

_PARAMETER = re.compile(
    rf"""\s*(?:<{PREFIX}parameter(?:=["']?(?P<padded>\w+)["']?| name=["'](?P<named>\w+)[^>]*+)>"""
    r"|<arg_key>\s*(?P<keyed>\w+)\s*</arg_key>\s*<arg_value>)"
)
_VALUE_MARK = re.compile(rf"<(/?){PREFIX}(?:parameter(?:[= ][^<>]{{1,80}})?|arg_value)>")
_CALL_END = rf"</{PREFIX}(?:function|invoke|tool_call)>"
_AFTER_VALUE = re.compile(rf"\s*(?:<{PREFIX}parameter|<arg_key>|{_CALL_END}|\Z)")
_UNCLOSED_VALUE = re.compile(rf"\s*+[^\n<]*+\s*+(?=<parameter=|{_CALL_END})")


def value_at(text: str, at: int) -> Read | None:
    """The bracketed value that starts here: JSON, or what Python or Gemma write in its place."""
    closers: list[str] = []
    if text[at : at + 1] not in _CLOSERS:
        return None
    for token in _TOKEN.finditer(text, at):
        if token[0] in _CLOSERS and len(closers) < _DEEPEST:
            closers.append(_CLOSERS[token[0]])
        elif token[0] == closers[-1]:
            closers.pop()
            if not closers:
                return _decoded(text[at : token.end()], token.end())
        elif closers == ["}"] and text.startswith("</tool_call>", token.start()):
            return _decoded(text[at : token.start()] + "}", token.start())  # It forgot the last.
        elif len(token[0]) == 1:
            break
    return None


def parameters_at(text: str, at: int) -> Read | None:
    """Arguments as XML, as Qwen, GLM, MiniMax and DeepSeek write them."""
    arguments = {}
    while start := _PARAMETER.match(text, at):
        if (found := _xml_value_at(text, start.end())) is None:
            return None
        key, (value, at) = start[str(start.lastgroup)], found
        if key != "content":
            value = value.strip()
        elif start["padded"] and value.startswith("\n"):  # Qwen gives each tag a line of its own.
            value = value[1:].removesuffix("\n")
        arguments[key] = value
    return (arguments, at) if arguments else None


def _xml_value_at(text: str, at: int) -> Read | None:
    """Nothing in a value is escaped, so it may hold the very tags that frame it."""
    if one_line := _UNCLOSED_VALUE.match(text, at):
        return one_line[0], one_line.end()
    depth = 0
    for mark in _VALUE_MARK.finditer(text, at):
        if depth > _DEEPEST:
            break
        if not mark[1]:
            depth += 1
        elif depth:
            depth -= 1
        elif _AFTER_VALUE.match(text, mark.end()):
            return text[at : mark.start()], mark.end()
    return None


def _decoded(source: str, end: int) -> Read | None:
    try:
        try:
            return json.loads(source, strict=False), end
        except ValueError:
            source = f"{{{source[1:-1]}}}" if source[0] == "(" else source
            return json.loads(_NOT_JSON.sub(_as_json, source), strict=False), end
    except (ValueError, SyntaxError):
        return None


def _as_json(match: re.Match[str]) -> str:
    string, key, constant = match.groups()
    if string and string.startswith("<"):
        return json.dumps(string[5:-5])
    if constant or (string and string.startswith(("'", '"""'))):
        with warnings.catch_warnings(action="ignore"):  # Of an unknown escape.
            return json.dumps(ast.literal_eval(match[0]))
    return f'"{key}":' if key else string or ""
