"""The agent loop: one role's turns, until it is done or has hit a limit."""

import json
from dataclasses import dataclass

from generators.score import read_attestation
from runner.models import ContextFullError
from runner.team.agents.agent import Agent
from runner.team.agents.replies import says_done
from runner.team.config import TeamSettings
from runner.team.play.environment import Environment
from runner.team.protocol import prompts
from runner.team.protocol.record import Ending, Phase, Turn
from runner.team.protocol.tools import json_object
from runner.team.roles import ATTESTATION, ROLES

_BAD_CALL = "Your tool call was malformed, so it was not made. Check its name and its arguments."


@dataclass
class Loop:
    phase: Phase
    agent: Agent
    environment: Environment
    team: TeamSettings
    task_id: str
    may_remind: bool
    """The role owes an attestation, and has not been reminded of it."""
    _idle: int = 0
    _repeats: int = 0
    _last_call: str = ""

    async def play(self) -> Ending:
        ending: Ending | None = None
        for number in range(1, self.phase.turns_allowed + 1):
            is_last = ending is not None or number == self.phase.turns_allowed
            if is_last and await self._remind(number):
                ending = None if ending == "done" else ending  # After a limit, one turn is all.
            elif ending:
                return ending
            try:
                turn = Turn(await self.agent.reply(self.phase))
            except ContextFullError:
                return "context_full"
            self.phase.turns.append(turn)
            outcome = await self._act(turn, number)
            if outcome == "container_wrecked":
                return outcome
            ending = ending or outcome
        return ending or "turns"

    async def _act(self, turn: Turn, number: int) -> Ending | None:
        reply, team = turn.reply, self.team
        if reply.ending == "bad_call" and not reply.tool_calls:
            turn.notices.append(_BAD_CALL)
            return None
        is_repeating = False
        for index, call in enumerate(reply.tool_calls):
            result = await self.environment.use(self.phase, number, index, call)
            turn.steps.append((call, result))
            if result.limit == "container_wrecked":
                return "container_wrecked"
            self._count_repeat(call["name"], call["arguments"])
            if self._repeats == team.repeats_to_warn:
                self._tell("repeating")
            is_repeating |= self._repeats >= team.repeats_to_warn + team.repeats_after_warning
        self._idle = 0 if reply.tool_calls else self._idle + 1
        if self.environment.seconds_left <= 0 and "run" in ROLES[self.phase.role].tools:
            return "tool_time"
        if reply.done or says_done(reply.text):
            return "done"
        if is_repeating or self._idle >= team.idle_turns:
            return "repeating" if is_repeating else "idle"
        if self._idle:
            self._tell("idle")
        return None

    def _count_repeat(self, name: str, arguments: str) -> None:
        call = json.dumps([name, json_object(arguments) or arguments], sort_keys=True)
        self._repeats = self._repeats + 1 if call == self._last_call else 1
        self._last_call = call

    async def _remind(self, number: int) -> bool:
        if not self.may_remind:
            return False
        state = read_attestation(
            await self.environment.attestation(self.phase, number), self.task_id
        )
        if state in ("pass", "fail"):
            return False
        self.may_remind = False
        self._tell(state)
        return True

    def _tell(self, notice: str) -> None:
        text = prompts.render("notice", notice=notice, team=self.team, attestation=ATTESTATION)
        if self.phase.turns:
            self.phase.turns[-1].notices.append(text)
        else:
            self.phase.opening += f"\n\n{text}"
