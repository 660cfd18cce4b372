"""`transcript.html`: a run on one page, which needs no script and no other file."""

import difflib
import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generators.sandbox import File, Link, Tree
from leaderboard.text import printable
from runner.errors import JobError
from runner.models import ToolCall
from runner.models.replies.messages import reasoning_of
from runner.sandbox import ToolError
from runner.secrets import scrub
from runner.store.files import write_atomically
from runner.store.result import Outcome
from runner.team.play.team_run import TeamRun
from runner.team.protocol.answers import numbered
from runner.team.protocol.tools import arguments_of, json_object
from runner.team.results.forbidden import forbidden_attempt
from runner.team.tasks.work import Work, decode

if TYPE_CHECKING:
    from jinja2 import Template

TRANSCRIPT = "transcript.html"
_LARGEST_DIFFED, _MOST_LINES, _MOST_FILES = 200_000, 600, 100


class _Diff(NamedTuple):
    path: str
    change: str
    lines: list[str]


def write_transcript(
    folder: Path,
    agent: str,
    agent_kind: str,
    condition: str,
    played: TeamRun,
    work: Work | None = None,
    outcome: Outcome | None = None,
    error: BaseException | None = None,
) -> None:
    """With no outcome, the page shows how far a run in error came."""
    paths = sorted([*work["files"], *work["deleted"]]) if work else []
    page = template(TRANSCRIPT).render(
        agent=agent,
        agent_kind=agent_kind,
        condition=condition,
        config=played.config,
        problem=played.problem,
        lanes=played.agents,
        phases=played.conversations,
        messages=played.environment.messages,
        outcome=outcome,
        error=error and _described(error),
        attestation=work and work["attestation"],
        diffs=list(_diffs(played.problem.workspace, work, paths[:_MOST_FILES])) if work else [],
        more_files=max(0, len(paths) - _MOST_FILES),
        parts_of=_parts_of,
        forbidden_attempt=forbidden_attempt,
        reasoning_of=reasoning_of,
    )
    write_atomically(folder / TRANSCRIPT, printable(page.replace("\r\n", "\n")))


def _described(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return scrub(str(error) if isinstance(error, JobError) else f"{type(error).__name__}: {error}")


def _parts_of(call: ToolCall) -> tuple[str, str]:
    """What a call is aimed at, and the text that it carries."""
    arguments = json_object(call["arguments"])
    if arguments is None:
        return "", call["arguments"]
    content = arguments.pop("content", "")
    with suppress(ToolError):  # As they were sent, and numbered as their answers are.
        questions = arguments_of(call, ["ask"])["questions"]
        content = numbered([text.replace("\n", "\n   ") for text in questions])
        del arguments["questions"]
    target = next((arguments.pop(key) for key in ("cmd", "path", "to") if key in arguments), "")
    others = "".join(f" {key}={value}" for key, value in arguments.items())
    return f"{target}{others}", content if isinstance(content, str) else json.dumps(content)


def _diffs(before: Tree, work: Work, paths: list[str]) -> Iterator[_Diff]:
    after = decode({path: work["files"][path] for path in paths if path in work["files"]})
    for path in paths:
        change = "deleted" if path not in after else "changed" if path in before else "added"
        old, new = _lines(before.get(path)), _lines(after.get(path))
        lines = list(difflib.unified_diff(old, new, lineterm=""))[2:]
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES:] = [f"@@ {len(lines) - _MOST_LINES} more lines are in work.json @@"]
        yield _Diff(path, change, lines)


def _lines(item: File | Link | None) -> list[str]:
    if not isinstance(item, File):
        return [f"(a link to {item.target})"] if item else []
    if b"\0" in item.content or len(item.content) > _LARGEST_DIFFED:
        return [f"({len(item.content):,} bytes, not shown)"]
    return item.content.decode(errors="replace").splitlines()


@cache
def template(name: str) -> "Template":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(name)
