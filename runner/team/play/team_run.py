"""Plan, execute, verify, and repair while the verdict is `fail`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from generators.score import read_attestation
from runner import sandbox
from runner.team.agents.agent import Agent
from runner.team.config import TeamConfig, repair_phases
from runner.team.play.environment import Environment
from runner.team.play.loop import Loop
from runner.team.protocol import prompts
from runner.team.protocol.record import Phase
from runner.team.protocol.tools import TOOLS
from runner.team.roles import ATTESTATION, ROLES, RoleName
from runner.team.tasks.suite import Problem


@dataclass
class TeamRun:
    config: TeamConfig
    problem: Problem
    agents: Mapping[RoleName, Agent]
    environment: Environment
    on_phase_end: Callable[[int], None]
    phases: list[Phase] = field(default_factory=list)

    async def play(self) -> None:
        roles = self.config.condition.phases
        for role in roles:
            await self._play_phase(role, 0)
        for repair_round in range(1, self.config.team.repair_rounds + 1):
            last = self.phases[-1]
            verdict = read_attestation(last.attestation, self.config.task)
            if not repair_phases(roles) or verdict != "fail" or self.environment.seconds_left <= 0:
                return
            said = (
                message for message in self.environment.messages if message.phase == last.number
            )
            if not any(message.to in ("executor", "all") for message in said):
                # The Executor cannot read the attestation, which is then the only feedback.
                await self.environment.forward(last, "executor", last.attestation or "")
            for role in repair_phases(roles):
                await self._play_phase(role, repair_round)

    async def _play_phase(self, role: RoleName, repair_round: int) -> None:
        condition, team = self.config.condition, self.config.team
        phase = Phase(len(self.phases) + 1, role, repair_round, team.turns_for(role, condition))
        phase.system, phase.opening = self._system(phase), self._opening(phase)
        self.phases.append(phase)
        await self.environment.begin(phase)
        attests = role == condition.attested_by
        loop = Loop(phase, self.agents[role], self.environment, team, self.config.task, attests)
        try:
            phase.ending = await loop.play()
        finally:
            self.agents[role].leave(phase)
        await self.environment.end(phase)
        self.on_phase_end(phase.number)

    def _system(self, phase: Phase) -> str:
        role, condition, team = phase.role, self.config.condition, self.config.team
        return prompts.render(
            "system",
            role=role,
            reads=sandbox.ROLES[role].reads,
            writes=sandbox.ROLES[role].writes,
            tools={name: TOOLS[name] for name in ROLES[role].tools},
            teammates=[other for other in condition.phases if other != role],
            attests=role == condition.attested_by,
            attestation=ATTESTATION,
            turns=phase.turns_allowed,
            team=team,
            message_limit=getattr(team.message_limit, role, None),
            in_text=self.agents[role].in_text,
        )

    def _opening(self, phase: Phase) -> str:
        """The template gets only what the role's container also holds."""
        problem, reads = self.problem, sandbox.ROLES[phase.role].reads
        return prompts.render(
            "opening",
            role=phase.role,
            task_id=self.config.task,
            brief=problem.brief if "brief" in reads else None,
            spec=problem.spec if "spec" in reads else None,
            corpus=sorted(problem.corpus) if "corpus" in reads else [],
            messages=self.environment.messages if "messages" in reads else [],
            repair_round=phase.repair_round,
            repair_rounds=self.config.team.repair_rounds,
        )
