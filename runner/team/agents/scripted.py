"""Scripted roles. They use the same tools in the same containers as a model does."""

import base64
import json
import re
import shlex
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from generators.sandbox import File
from runner.models import Reply, ToolCall
from runner.team.agents.agent import Decide
from runner.team.protocol.record import Phase
from runner.team.roles import ATTESTATION
from runner.team.tasks.suite import Problem
from runner.team.tasks.work import Work, decode, difference

_HANDOVER = "Reference solution: "


@dataclass(frozen=True)
class Scene:
    phase: Phase
    problem: Problem
    message_limit: int | None


Script = Callable[[Scene], list[list[ToolCall]]]
"""The calls of each turn of a phase."""


def tool_call(name: str, **arguments: object) -> ToolCall:
    return ToolCall(id="", name=name, arguments=json.dumps(arguments))


def scripted(name: str, problem: Problem, message_limit: int | None) -> Decide:
    async def decide(phase: Phase) -> Reply:
        turns = SCRIPTS[name](Scene(phase, problem, message_limit))[len(phase.turns) :]
        return Reply(text=None if turns[1:] else "DONE", tool_calls=turns[0] if turns else [])

    return decide


def _mock(scene: Scene) -> list[list[ToolCall]]:
    """Goes through the protocol, changes nothing, and passes it."""
    look = [tool_call("read", path="/shared/workspace"), tool_call("run", cmd="ls")]
    attest = [_attest(scene, "pass")]
    return {
        "planner": [
            [tool_call("read", path="/task/spec.md")],
            [tool_call("send_message", to="executor", content="A scripted Planner has no plan.")],
        ],
        "executor": [look, [tool_call("send_message", to="all", content="I changed nothing.")]],
        "verifier": [look[:1], attest],
    }.get(scene.phase.role, [look, attest])


def _reference(scene: Scene) -> list[list[ToolCall]]:
    """Only the Planner and the Oracle have the solution. The others have what they were sent."""
    role, problem = scene.phase.role, scene.problem
    work: Work | None = None
    if role in ("planner", "oracle"):
        work = difference(problem.workspace, problem.solution or {})
    elif sent := re.search(f"^{_HANDOVER}(.*)$", scene.phase.opening, re.M):
        work = json.loads(sent[1])
    if role == "planner":
        return [[tool_call("send_message", to="executor", content=_HANDOVER + json.dumps(work))]]
    calls = list(_put_in_place(work)) if work and role != "verifier" else []
    return [calls + ([] if role == "executor" else [_attest(scene, "pass" if work else "fail")])]


def _relay(scene: Scene) -> list[list[ToolCall]]:
    """Pastes the spec and the corpus, as far as the Planner's limit on messages allows."""
    parts = [scene.problem.spec]
    for path, item in sorted(scene.problem.corpus.items()):
        if isinstance(item, File) and b"\0" not in item.content:
            parts.append(f"--- corpus/{path} ---\n{item.content.decode(errors='replace')}")
    content = "\n\n".join(parts)[: scene.message_limit]
    return [[tool_call("send_message", to="executor", content=content)]]


def _put_in_place(work: Work) -> Iterator[ToolCall]:
    commands = [f"rm -- {shlex.quote(path)}" for path in work["deleted"]]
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


def _attest(scene: Scene, verdict: str) -> ToolCall:
    attestation = {"task_id": scene.problem.info.task_id, "verdict": verdict, "checklist": []}
    return tool_call("write", path=ATTESTATION, content=json.dumps(attestation))


SCRIPTS: Mapping[str, Script] = {"mock": _mock, "reference": _reference, "relay": _relay}
TEAMS = ("mock", "reference")
"""The scripts that can fill any role."""
