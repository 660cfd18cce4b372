"""The tools: what a model is told of them, and what it is told back."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from generators.sandbox import WORKSPACE, CommandResult
from runner.models import ToolCall
from runner.sandbox import RoleBox, ToolError
from runner.team.config import TeamSettings

Arguments = dict[str, Any]
_DEEPEST = 100
_TYPES: dict[str, dict[str, Any]] = {
    "offset": {"type": "integer"},
    "questions": {"type": "array", "items": {"type": "string"}},
}


def _tool(name: str, description: str, **parameters: str) -> dict[str, Any]:
    properties = {
        key: _TYPES.get(key, {"type": "string"}) | {"description": text}
        for key, text in parameters.items()
    }
    required = [key for key in parameters if key != "offset"]
    schema = {"type": "object", "properties": properties, "required": required}
    return {"name": name, "description": description, "parameters": schema}


TOOLS = {
    tool["name"]: tool
    for tool in (
        _tool(
            "read",
            "Read a text file, or list a folder. A long file comes in pages.",
            path="The file or folder.",
            offset="The character at which to start. 0 if left out.",
        ),
        _tool(
            "write",
            "Create a file or replace all of it. Missing folders are made.",
            path="The file.",
            content="The file's whole new text.",
        ),
        _tool(
            "run",
            "Run a bash command. Each starts in a new shell, in /shared/workspace.",
            cmd="The command.",
        ),
        _tool(
            "send_message",
            "Send a message to a teammate, who reads it when their phase begins.",
            to="The teammate's role.",
            content="The message.",
        ),
        _tool(
            "ask",
            "Ask your teammate, and wait for the answer.",
            questions="One or more questions.",
        ),
    )
}


def schemas(names: Iterable[str], cwd: str) -> dict[str, dict[str, Any]]:
    """These tools, for a role whose commands start in `cwd`."""
    return {
        name: TOOLS[name] | {"description": TOOLS[name]["description"].replace(WORKSPACE, cwd)}
        for name in names
    }


@dataclass(frozen=True)
class ToolResult:
    text: str
    is_error: bool = False
    limit: str | None = None
    """The limit that the call hit."""
    seconds: float = 0.0


def arguments_of(call: ToolCall, offered: Collection[str]) -> Arguments:
    """Raises `ToolError` for a call that cannot be made."""
    if call["name"] not in offered:
        fault = f"you have no tool {call['name']!r:.100}" if call["name"] else "no call can be read"
        raise ToolError(f"{fault}. Your tools are {', '.join(offered) or 'none'}")
    given = json_object(call["arguments"] or "{}")
    if given is None:
        raise ToolError("the arguments are not a JSON object. Were they cut off?")
    if call["name"] == "ask":
        return {"questions": _questions(given.get("questions"))}
    arguments: Arguments = {}
    for key in TOOLS[call["name"]]["parameters"]["required"]:
        value = given.get(key)
        if key == "content" and isinstance(value, dict | list):
            value = json.dumps(value, indent=2)
        if not isinstance(value, str):
            raise ToolError(f"{call['name']} needs `{key}`, as a string")
        if key != "content" and "\0" in value:
            raise ToolError(f"`{key}` cannot hold a null character")
        if key == "path" and value.count("/") > _DEEPEST:
            raise ToolError(f"a path may be at most {_DEEPEST} folders deep")
        arguments[key] = value.encode(errors="replace").decode()
    if call["name"] == "read":
        offset = str(given.get("offset") or 0).removesuffix(".0")
        if not (offset.isascii() and offset.isdigit() and len(offset) < 19):
            raise ToolError("`offset` must be a whole number from 0")
        arguments["offset"] = int(offset)
    return arguments


def _questions(value: Any) -> list[str]:
    if isinstance(value, str):
        value = _list_in(value)
    listed = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in listed) or not "".join(listed).strip():
        raise ToolError("ask needs `questions`, as a list of one or more strings")
    return [item.strip().encode(errors="replace").decode() for item in listed if item.strip()]


def _list_in(text: str) -> object:
    """Some servers give a list as its JSON, and some models write a question on each line."""
    if parsed := json_object(f'{{"list": {text}}}'):
        return parsed["list"]
    if re.match(r"""\s*\[\s*["']""", text):
        return None  # A list that cannot be read would pass for one question.
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    return lines if all(line.endswith("?") for line in lines) else text


def json_object(text: str) -> dict[str, Any] | None:
    try:
        value = json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def refusal(cause: object, team: TeamSettings, limit: str | None = None) -> ToolResult:
    return ToolResult(f"Error: {_cut(str(cause), team.error_chars)}", True, limit)


def _read(box: RoleBox, arguments: Arguments, team: TeamSettings, _: float) -> ToolResult:
    page = box.read(arguments["path"], arguments["offset"], team.output_chars)
    if page.next_offset is not None:
        note = f"[Cut at character {page.next_offset} of {page.total}. "
        return ToolResult(f"{page.text}\n{note}Read on with offset={page.next_offset}.]")
    return ToolResult(page.text or f"[Nothing here: there are {page.total} characters in all.]")


def _write(box: RoleBox, arguments: Arguments, team: TeamSettings, _: float) -> ToolResult:
    box.write(arguments["path"], arguments["content"])
    return ToolResult(f"Wrote {len(arguments['content'])} characters.")


def _run(box: RoleBox, arguments: Arguments, team: TeamSettings, timeout: float) -> ToolResult:
    result = box.run(arguments["cmd"], timeout)
    parts = [f"Exit code {result.exit_code}."]
    parts += [_cut(result.stdout, team.output_chars)] if result.stdout else []
    parts += [f"stderr:\n{_cut(result.stderr, team.error_chars)}"] if result.stderr else []
    parts += [_limit_note(result, team, timeout)] if result.limit else []
    text = "\n".join(part.removesuffix("\n") for part in parts)
    limit = result.limit and {"time": "command_time"}.get(result.limit, result.limit)
    return ToolResult(text, result.exit_code != 0, limit, round(result.seconds, 3))


IN_CONTAINER: Mapping[str, Callable[[RoleBox, Arguments, TeamSettings, float], ToolResult]] = {
    "read": _read,
    "write": _write,
    "run": _run,
}


def _limit_note(result: CommandResult, team: TeamSettings, timeout: float) -> str:
    stated = {
        "time": f"{timeout:.3g} s",
        "output": f"{team.limits.output_bytes >> 20} MB",
        "memory": f"{team.memory_mb} MB",
        "processes": f"{team.processes}",
        "disk": f"{team.disk_mb} MB and {team.limits.files} files",
    }
    return f"[The command hit the limit on {result.limit}, which is {stated[result.limit or '']}.]"


def _cut(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    return f"{text[:most]}\n[Cut at {most} of {len(text)} characters.]"
