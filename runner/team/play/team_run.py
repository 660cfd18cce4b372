"""A condition's phases in order, and its repair rounds while the verdict is `fail`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import zip_longest

from generators.sandbox import File, Tree
from generators.score import read_attestation
from runner.team.agents.agent import Agent
from runner.team.config import TeamConfig
from runner.team.play.answering import answer, answer_yes_no
from runner.team.play.environment import Environment
from runner.team.play.loop import Loop
from runner.team.protocol.prompts import Prompts
from runner.team.protocol.record import Phase
from runner.team.protocol.tools import ToolResult
from runner.team.tasks.source import Problem

_DESTRUCTIVE = 1.1
"""Repairs are undone if an earlier workspace was more than this many times as large."""


@dataclass
class TeamRun:
    config: TeamConfig
    problem: Problem
    agents: Mapping[str, Agent]
    environment: Environment
    on_phase_end: Callable[[int], None]
    phases: list[Phase] = field(default_factory=list)

    @property
    def conversations(self) -> list[Phase]:
        """Each phase, followed by the answers that were given in it."""
        return [each for phase in self.phases for each in (phase, phase.answers) if each]

    async def play(self) -> None:
        condition, team = self.config.condition, self.config.team
        for role, following in zip_longest(condition.phases, condition.phases[1:]):
            await self._play_phase(role, 0)
            if team.forward_plan and following:
                await self._forward_plan(self.phases[-1], following)
        earlier = []
        for repair_round in range(1, self.config.roster.repair_rounds + 1):
            if not self._needs_repair or self.environment.seconds_left <= 0:
                break
            if team.forward_attestation:
                await self._forward_attestation(self.phases[-1], condition.on_fail[0])
            if team.undo_repairs:
                earlier.append(await self.environment.snapshot(self.phases[-1]))
            for role in condition.on_fail:
                await self._play_phase(role, repair_round)
        if earlier and self._needs_repair:
            largest, last = max(earlier, key=_size), self.phases[-1]
            if _size(largest) > _DESTRUCTIVE * _size(await self.environment.snapshot(last)):
                await self.environment.put_back(last, largest)

    @property
    def _needs_repair(self) -> bool:
        verdict = read_attestation(self.phases[-1].attestation, self.config.task)
        is_failed = verdict != "pass" if self.config.team.repair_unattested else verdict == "fail"
        return is_failed and bool(self.config.condition.on_fail)

    async def _forward_plan(self, phase: Phase, to: str) -> None:
        """The replies of a role that can only advise, if it never tried to send a message."""
        role, turns = phase.definition, phase.turns
        has_tried = any(call["name"] == "send_message" for turn in turns for call, _ in turn.steps)
        if role.can("send_message") and not (role.writes or has_tried):
            text = "\n".join(turn.reply.text for turn in turns if turn.reply.text).strip()
            text = text.removesuffix("DONE").removesuffix("TASK_COMPLETE").strip()
            await self.environment.forward(phase, to, text.encode(errors="replace").decode())

    async def _forward_attestation(self, phase: Phase, to: str) -> None:
        messages = self.environment.messages
        said = (m for m in messages if (m.phase, m.role) == (phase.number, phase.role))
        if not any(message.to in (to, "all") for message in said):
            # The attestation is then the only feedback, and others cannot read it.
            await self.environment.forward(phase, to, phase.attestation or "")

    async def _play_phase(self, role: str, repair_round: int) -> None:
        config, agent = self.config, self.agents[role]
        prompts = Prompts(config.roster, role, config.team.model_dump(), repair_round=repair_round)
        prompts.has_worked = any(phase.role == role for phase in self.phases)
        self.phases.append(phase := self._open(len(self.phases) + 1, prompts))
        await self.environment.begin(phase)
        attests, consult = role == config.condition.attested_by, partial(self._consult, phase)
        loop = Loop(phase, agent, self.environment, config.team, config.task, consult, attests)
        try:
            phase.ending = await loop.play()
        finally:
            for each in filter(None, (phase.answers, phase)):
                self.agents[each.role].leave(each)
        for each in filter(None, (phase.answers, phase)):
            each.ending = each.ending or "done"
            await self.environment.end(each)
        self.on_phase_end(phase.number)

    async def _consult(self, asker: Phase) -> ToolResult:
        """The teammate keeps one conversation and one container for the whole of the phase."""
        role = str(asker.definition.asks)
        if asker.answers:
            asker.answers.tell("questions", self.environment.messages[-1].content)
        else:
            prompts = Prompts(self.config.roster, role, asker.prompts.team, answering=asker.role)
            asker.answers = self._open(asker.number, prompts)
            await self.environment.begin(asker.answers)
        respond = answer_yes_no if self.config.roster.interviews(asker.role) else answer
        return await respond(asker.answers, self.agents[role], self.environment)

    def _open(self, number: int, prompts: Prompts) -> Phase:
        problem, messages = self.problem, self.environment.messages
        texts = problem.spec, problem.brief, sorted(problem.corpus)
        opening = prompts.opening(self.config.task, *texts, messages, problem.interface)
        return Phase(number, prompts, prompts.system(self.agents[prompts.name].in_text), opening)


def _size(tree: Tree) -> int:
    return sum(len(item.content) for item in tree.values() if isinstance(item, File))
