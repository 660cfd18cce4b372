"""Where a team works: a run's folder and containers. Each act is journalled before it is used."""

import asyncio
import errno
import json
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, Self

from generators.sandbox import Tree, WreckedError
from runner import sandbox
from runner.errors import JobError
from runner.models import ToolCall
from runner.store.files import write_json
from runner.store.journal import Entry, Journal, Position
from runner.team.config import TeamConfig
from runner.team.containers.checkpoint import Checkpoint, remove
from runner.team.containers.thread_pools import (
    COMMANDS,
    FILES,
    LazyBox,
    command_place,
    in_thread,
    outlast,
)
from runner.team.protocol import tools
from runner.team.protocol.answers import UNSPECIFIED, numbered
from runner.team.protocol.messages import Message, write_dialogue
from runner.team.protocol.record import Phase
from runner.team.protocol.tools import Arguments, ToolResult
from runner.team.roles import QUESTION_CHARS
from runner.team.tasks.source import Problem
from runner.team.tasks.work import WORK, Work, laid_over, read_attestation_text, read_outputs

_RESTARTED = (
    "[The run was interrupted before this call. Your files in /shared are as you left them, "
    "but /tmp is empty and background processes have ended.]"
)
_EDITED = (
    "submission/ was changed after the run, which cannot be graded again without it. "
    "Put it back as it was, or play anew with fresh=true."
)


class Environment:
    def __init__(self, folder: Path, journal: Journal, config: TeamConfig, problem: Problem):
        self.messages: list[Message] = []
        self.seconds_left = config.team.time_limit_sec or float(problem.info.time_limit_sec)
        self.questions = 0
        self.last_questions = 0
        """How many the latest `ask` sent."""
        self.unreadable_answers = 0
        self.restarts = 0
        """How often an interruption cost an agent its /tmp or its background processes."""
        self._folder, self._journal, self._problem = folder, journal, problem
        self._team, self._roster = config.team, config.roster
        self._dirs = sandbox.RunDirs.under(folder)
        self._checkpoint = Checkpoint(
            folder, problem.workspace, problem.folders, self._team.limits, problem.outputs
        )
        self._boxes: dict[tuple[int, str], LazyBox] = {}
        self._is_disk_current = False
        self._had_state: dict[LazyBox, bool] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, kind: object, *_: object) -> None:
        removals = [box.remove() for box in self._boxes.values()]
        if any([await outlast(removal) for removal in removals]):
            raise asyncio.CancelledError
        for removal in removals if kind is None else ():
            removal.result()

    async def begin(self, phase: Phase) -> None:
        access = self._roster.granted(phase.role).access
        software, more = self._problem.software, self._problem.mounts(self._folder, access)
        self._boxes[phase.number, phase.role] = LazyBox(
            sandbox.role_container(
                access, self._dirs, self._team.limits, software=software, more=more
            )
        )
        earlier = (self._roster.granted(role) for _, role in list(self._boxes)[:-1])
        is_attester = phase.role == self._roster.condition.attested_by
        # Only what the attester writes in this phase is its verdict.
        if (
            is_attester
            and not phase.prompts.answering
            and any(r.can("submission") for r in earlier)
        ):
            clear = partial(in_thread, FILES, self._clear_submission)
            await self._once(phase.position(event="begin"), clear)

    async def use(self, phase: Phase, index: int, call: ToolCall) -> ToolResult:
        """Make a call of the phase's last turn. For `ask`, that only posts the questions."""
        position = phase.position(turn=len(phase.turns), call=index)
        entry = await self._once(position, partial(self._do, phase, call))
        if "state_in_container" in entry:
            self._had_state[self._box(phase)] = entry["state_in_container"]
        return ToolResult(**entry["result"])

    async def answer(self, phase: Phase, to: str, text: str) -> ToolResult:
        """Post the text of the phase's last turn."""

        async def post() -> Entry:
            return self._post(phase, "answer", to, text)

        entry = await self._once(phase.position(turn=len(phase.turns), event="answer"), post)
        return ToolResult(**entry["result"])

    async def answer_yes_no(self, phase: Phase, answers: list[str | None]) -> str:
        """Post the answers to the latest questions. No limit on messages holds them back."""
        text = numbered([answer or UNSPECIFIED for answer in answers])

        async def post() -> Entry:
            message = Message(phase.number, phase.role, str(phase.prompts.answering), text)
            return {"posted": asdict(message), "unreadable": answers.count(None)}

        entry = await self._once(phase.position(event="answer", questions=self.questions), post)
        return str(entry["posted"]["content"])

    async def attestation(self, phase: Phase, turn: int) -> str | None:
        async def look() -> Entry:
            return {"attestation": read_attestation_text(self._folder)}

        entry = await self._once(phase.position(turn=turn, event="attestation"), look)
        text: str | None = entry["attestation"]
        return text

    async def end(self, phase: Phase) -> None:
        """On return nothing of the role's is running. Its container goes in the background."""
        box = self._box(phase)

        async def freeze() -> Entry:
            if box.is_started:
                await box.use(FILES, sandbox.RoleBox.end_processes)
            changes = await in_thread(FILES, self._checkpoint.changes)
            attestation = read_attestation_text(self._folder)
            return {"changes": changes, "attestation": attestation, "told": phase.told}

        phase.attestation = (await self._once(phase.position(event="end"), freeze))["attestation"]
        self._checkpoint.keep()
        box.remove()

    async def forward(self, phase: Phase, to: str, text: str) -> None:
        """Send what fits of a text in the role's name."""

        async def post() -> Entry:
            content = text[: self.allowance(phase.role)]
            return (
                {"posted": asdict(Message(phase.number, phase.role, to, content))}
                if content
                else {}
            )

        await self._once(phase.position(event="forward"), post)

    async def snapshot(self, phase: Phase) -> Tree:
        """The workspace as the phase left it."""

        def look() -> Entry:
            return {"work": self._problem.work_in(self._folder, self._team.limits)}

        entry = await self._once(phase.position(event="snapshot"), partial(in_thread, FILES, look))
        return laid_over(self._problem.workspace, entry["work"])

    async def put_back(self, phase: Phase, workspace: Tree) -> None:
        def replace() -> Entry:
            for path in self._dirs.workspace.iterdir():
                remove(path)
            sandbox.write_tree(workspace, self._dirs.workspace)
            return {"changes": self._checkpoint.changes()}

        await self._once(phase.position(event="put_back"), partial(in_thread, FILES, replace))

    def allowance(self, role: str) -> int | None:
        """The characters that a role may still send."""
        limit = self._roster.roles[role].message_limit
        sent = sum(len(message.content) for message in self.messages if message.role == role)
        return None if limit is None else limit - sent

    async def work(self) -> Work:
        """What the team has left. Once stored it stands, whatever is done to the folder later."""
        path = self._folder / WORK

        def collect() -> Work:
            if self._is_disk_current or not path.exists():
                if not self._is_disk_current:
                    self._lay_out()
                write_json(path, self._problem.work_in(self._folder, self._team.limits))
            work: Work = json.loads(path.read_bytes())
            if self._problem.outputs and "outputs" not in work:  # An earlier release stored it.
                if any(name.startswith("submission/") for name in self._checkpoint.changes()):
                    raise JobError(_EDITED)
                work |= read_outputs(self._folder, self._problem.outputs, self._team.limits)
                write_json(path, work)
            self._checkpoint.discard()
            return work

        return await in_thread(FILES, collect)

    def _box(self, phase: Phase) -> LazyBox:
        return self._boxes[phase.number, phase.role]

    async def _once(self, position: Position, act: Callable[[], Awaitable[Entry]]) -> Entry:
        """The recorded outcome of an act, or else the act, done on a disk that is up to date."""
        if (entry := self._journal.get(position)) is not None:
            self._is_disk_current = False
        else:
            if not self._is_disk_current:
                await in_thread(FILES, self._lay_out)
            entry = await act()
            self._journal.add(position, entry)
        self._take_in(entry)
        return entry

    def _take_in(self, entry: Entry) -> None:
        self.seconds_left -= entry.get("result", {}).get("seconds", 0)
        self.questions += entry.get("questions", 0)
        self.last_questions = entry.get("questions", self.last_questions)
        self.unreadable_answers += entry.get("unreadable", 0)
        self.restarts += entry.get("restarted", False)
        if changes := entry.get("changes"):
            self._checkpoint.apply(changes)
            self._checkpoint.prune()
        if posted := entry.get("posted"):
            self.messages.append(Message(**posted))
            if self._is_disk_current:
                write_dialogue(self.messages, self._dirs.messages)

    def _lay_out(self) -> None:
        self._problem.write_texts(self._folder)
        write_dialogue(self.messages, self._dirs.messages)
        self._checkpoint.restore()
        self._is_disk_current = True

    def _clear_submission(self) -> Entry:
        for path in self._dirs.submission.iterdir():
            remove(path)
        return {"changes": self._checkpoint.changes()}

    async def _do(self, phase: Phase, call: ToolCall) -> Entry:
        name, box = call["name"], self._box(phase)
        try:
            arguments = tools.arguments_of(call, phase.tools)
            if name == "send_message":
                return self._send(phase, arguments)
            if name == "ask":
                return self._ask(phase, arguments["questions"])
        except sandbox.ToolError as error:
            return self._refused(name, error)
        if name == "run" and self.seconds_left <= 0:
            return self._refused(name, "the run's time for commands is used up", "tool_time")
        restarted = self._had_state.get(box) and not box.is_started
        pool = COMMANDS if name == "run" else FILES
        entry = await box.use(pool, partial(self._in_container, phase, name, arguments))
        if restarted:
            entry["result"]["text"] = f"{_RESTARTED}\n{entry['result']['text']}"
            entry = {"restarted": True, "state_in_container": False} | entry
        return entry

    def _in_container(
        self, phase: Phase, name: str, arguments: Arguments, box: sandbox.RoleBox
    ) -> Entry:
        timeout = min(self._team.command_seconds, self.seconds_left)
        entry: dict[str, Any]
        try:
            with command_place() if name == "run" else nullcontext():
                result = tools.IN_CONTAINER[name](box, arguments, self._team, timeout)
            entry = {"tool": name, "result": asdict(result)}
            if name != "read" and "run" in phase.tools:
                entry["state_in_container"] = _holds_state(box)
        except sandbox.ToolError as error:
            is_full = getattr(error.__cause__, "errno", None) in (errno.EDQUOT, errno.EFBIG)
            entry = self._refused(name, error, "disk" if is_full else None)
        except WreckedError as error:
            entry = self._refused(name, error, "container_wrecked")
        if name != "read" and (changes := self._checkpoint.changes()):
            entry["changes"] = changes
        return entry

    def _send(self, phase: Phase, arguments: Arguments) -> Entry:
        to, allowed = arguments["to"].strip().lower(), [*self._roster.recipients(phase.role), "all"]
        if to not in allowed:
            raise sandbox.ToolError(f"`to` must be {' or '.join(allowed)}")
        return self._post(phase, "send_message", to, arguments["content"])

    def _ask(self, phase: Phase, questions: list[str]) -> Entry:
        to, is_interview = str(phase.definition.asks), self._roster.interviews(phase.role)
        if len(questions) > (left := self._team.questions - self.questions):
            fault = f"nothing was sent: you asked {len(questions)}, and have {left} left"
            return self._refused("ask", fault, "questions")
        if is_interview:
            questions = [" ".join(text.split()) for text in questions]  # None can pass for two.
            if (longest := max(map(len, questions))) > QUESTION_CHARS:
                raise sandbox.ToolError(
                    f"nothing was sent: a question has {longest} characters, "
                    f"and may have {QUESTION_CHARS}"
                )
        elif self.allowance(to) == 0 or (phase.answers and phase.answers.ending):
            raise sandbox.ToolError(f"the {to} can answer no more in this phase")
        text = numbered(questions) if is_interview or questions[1:] else questions[0]
        entry = self._post(phase, "ask", to, text)
        return entry | {"questions": len(questions) if "posted" in entry else 0}

    def _post(self, phase: Phase, tool: str, to: str, content: str) -> Entry:
        if (left := self.allowance(phase.role)) is not None and len(content) > left:
            fault = f"nothing was sent: that is {len(content)} characters, and you have {left} left"
            return self._refused(tool, fault, "message_limit")
        return {
            "tool": tool,
            "result": asdict(ToolResult(f"Sent to {to}.")),
            "posted": asdict(Message(phase.number, phase.role, to, content)),
        }

    def _refused(self, name: str, cause: object, limit: str | None = None) -> Entry:
        return {"tool": name, "result": asdict(tools.refusal(cause, self._team, limit))}


def _holds_state(box: sandbox.RoleBox) -> bool:
    """Whether a new container would lack something: a file in /tmp, or a running process."""
    try:
        processes = sum(line[:1].isdigit() for line in box.read("/proc").text.splitlines())
        return processes > 1 or box.read("/tmp", limit=1).total > 0
    except sandbox.ToolError:
        return True
