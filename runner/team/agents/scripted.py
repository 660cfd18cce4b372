"""Scripted roles. They use the same tools in the same containers as a model does."""

import base64
import json
import re
import shlex
from collections.abc import Callable, Iterator, Mapping

from generators.sandbox import File
from runner.models import Reply, ToolCall
from runner.sandbox import TARGETS
from runner.team.agents.agent import Decide
from runner.team.protocol.answers import UNSPECIFIED, numbered
from runner.team.protocol.record import Phase
from runner.team.roles import ATTESTATION
from runner.team.tasks.source import Problem
from runner.team.tasks.work import Work, decode, difference

_HANDOVER = "Reference solution: "


Script = Callable[[Phase, Problem], list[list[ToolCall]]]
"""The calls of each turn of a phase. A script goes by what its role can do."""


def tool_call(name: str, **arguments: object) -> ToolCall:
    return ToolCall(id="", name=name, arguments=json.dumps(arguments))


def scripted(name: str, problem: Problem) -> Decide:
    async def decide(phase: Phase) -> Reply:
        if phase.prompts.answering and phase.definition.answers == "yes_no":
            return Reply(numbered([UNSPECIFIED] * phase.prompts.team["questions"]))
        if phase.prompts.answering:
            return Reply("A script has no answer.")
        turns = SCRIPTS[name](phase, problem)[len(phase.turns) :]
        calls = [call for call in turns[0] if phase.definition.can(call["name"])] if turns else []
        return Reply(text=None if turns[1:] else "DONE", tool_calls=calls)

    return decide


def _mock(phase: Phase, problem: Problem) -> list[list[ToolCall]]:
    """Goes through the protocol, changes nothing, and passes it."""
    places = [name for name in ("workspace", "spec", "brief") if phase.definition.can(name)]
    look = [tool_call("read", path=TARGETS[name]) for name in places[:1]]
    look += [tool_call("run", cmd="ls"), tool_call("ask", questions=["What should I know?"])]
    if _attests(phase):
        return [look, [_attest(problem, "pass")]]
    if "workspace" in places:
        return [look, [tool_call("send_message", to="all", content="I changed nothing.")]]
    return [look, [_send_on(phase, f"A scripted {phase.role.title()} has no plan.")]]


def _reference(phase: Phase, problem: Problem) -> list[list[ToolCall]]:
    """Who reads the spec, and does not just judge, has the solution. Others may be sent it."""
    works = phase.role in phase.prompts.roster.workers
    work: Work | None = None
    if phase.definition.can("spec") and (works or not _attests(phase)):
        work = difference(problem.workspace, problem.solution or {})
        if not works:
            return [[_send_on(phase, _HANDOVER + json.dumps(work))]]
    elif sent := re.search(f"^{_HANDOVER}(.*)$", phase.opening, re.M):
        work = json.loads(sent[1])
    calls = list(_put_in_place(work)) if work and works else []
    return [calls + [_attest(problem, "pass" if work else "fail")] * _attests(phase)]


def _relay(phase: Phase, problem: Problem) -> list[list[ToolCall]]:
    """Pastes the spec and the corpus, as far as the role's limit on messages allows."""
    parts = [problem.spec]
    for path, item in sorted(problem.corpus.items()) if phase.definition.can("corpus") else ():
        if isinstance(item, File) and b"\0" not in item.content:
            parts.append(f"--- corpus/{path} ---\n{item.content.decode(errors='replace')}")
    return [[_send_on(phase, "\n\n".join(parts)[: phase.definition.message_limit])]]


def _send_on(phase: Phase, content: str) -> ToolCall:
    to = next(iter(phase.prompts.roster.workers), "all")
    return tool_call("send_message", to=to, content=content)


def _attests(phase: Phase) -> bool:
    return phase.role == phase.prompts.roster.condition.attested_by


def _put_in_place(work: Work) -> Iterator[ToolCall]:
    commands = [f"rm -f -- {shlex.quote(path)}" for path in work["deleted"]]
    for path, item in decode(work["files"]).items():
        assert isinstance(item, File)
        quoted = shlex.quote(f"./{path}")
        if "text" in work["files"][path]:
            yield tool_call("write", path=path, content=item.content.decode())
        else:
            yield tool_call("write", path=path, content=base64.b64encode(item.content).decode())
            commands.append(f"base64 -d {quoted} > /tmp/decoded && cp /tmp/decoded {quoted}")
        commands += [f"chmod +x {quoted}"] if item.executable else []
    if commands:
        yield tool_call("run", cmd=" && ".join(commands))


def _attest(problem: Problem, verdict: str) -> ToolCall:
    attestation = {"task_id": problem.info.task_id, "verdict": verdict, "checklist": []}
    return tool_call("write", path=ATTESTATION, content=json.dumps(attestation))


SCRIPTS: Mapping[str, Script] = {"mock": _mock, "reference": _reference, "relay": _relay}
TEAMS = ("mock", "reference")
"""The scripts that can fill any role."""
