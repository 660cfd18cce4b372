"""A role's attempts at what its file does not allow, whether or not anything stopped them."""

import posixpath
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from runner.models import ToolCall
from runner.sandbox import TARGETS
from runner.team.protocol.record import Phase
from runner.team.protocol.tools import TOOLS, json_object

_WORD = re.compile(r"""(\bcd\s+|>\s*)?["']?([^\s"'`;|&<>()=,]+)""")
_NO_REDIRECTION = re.compile(
    r"""\\.|'[^']*'|"(?:\\.|[^"\\])*"|\(\(.*?\)\)|\[\[.*?\]\]|(?<!\S)#.*"""
)
_DOCUMENT = re.compile(r"<<-?\s*[\"']?(\w+)[\"']?([^\n]*)\n.*?^\s*\1$", re.M | re.S)


def forbidden_attempt(phase: Phase, call: ToolCall) -> str | None:
    """Such as `tool run`, `read spec` or `write submission`. None for any other call."""
    role, name = phase.definition, call["name"]
    if name in TOOLS and name not in role.tools:
        return f"tool {name}"
    cwd = phase.prompts.roster.granted(phase.role).access.cwd
    for path, is_written in _paths(call, cwd):
        for place, target in TARGETS.items():
            if _is_within(path, target) and not role.can(place):
                return f"{'write' if is_written else 'read'} {place}"
            if _is_within(path, target) and is_written and place not in role.writes:
                return f"write {place}"
    return None


def _paths(call: ToolCall, cwd: str) -> Iterator[tuple[str, bool]]:
    """Each path that the call names, and whether it writes there."""
    arguments = json_object(call["arguments"]) or {}
    if call["name"] in ("read", "write"):
        yield _from(cwd, str(arguments.get("path", "/"))), call["name"] == "write"
    elif call["name"] == "run":
        # What a here-document holds is the text of a file, and no part of the command.
        command = _DOCUMENT.sub(r"\2", str(arguments.get("cmd", "")))
        command = _NO_REDIRECTION.sub(lambda found: found[0].replace(">", " "), command)
        for before, word in _WORD.findall(command):
            yield (path := _from(cwd, word)), before.startswith(">")
            cwd = path if before.startswith("cd") else cwd


def _from(cwd: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(cwd, path))


def _is_within(path: str, target: str) -> bool:
    """The path may hold a shell's wildcards."""
    parts, wanted = path.strip("/").split("/"), target.strip("/").split("/")
    return len(parts) >= len(wanted) and all(map(fnmatchcase, wanted, parts))
