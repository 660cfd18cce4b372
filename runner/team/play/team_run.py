"""A condition's phases in order, and its repair rounds while the verdict is `fail`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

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
        condition, environment = self.config.condition, self.environment
        for role in condition.phases:
            await self._play_phase(role, 0)
        for repair_round in range(1, self.config.team.repair_rounds + 1):
            last = self.phases[-1]
            verdict = read_attestation(last.attestation, self.config.task)
            if not condition.on_fail or verdict != "fail" or environment.seconds_left <= 0:
                return
            said = (
                m for m in environment.messages if (m.phase, m.role) == (last.number, last.role)
            )
            if not any(message.to in (condition.on_fail[0], "all") for message in said):
                # The attestation is then the only feedback, and others cannot read it.
                await environment.forward(last, condition.on_fail[0], last.attestation or "")
            for role in condition.on_fail:
                await self._play_phase(role, repair_round)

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
