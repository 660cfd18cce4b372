"""The agent loop: one role's turns, until it is done or has hit a limit."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from generators.score import read_attestation
from runner.models import ContextFullError
from runner.team.agents.agent import Agent
from runner.team.agents.replies import says_done
from runner.team.config import TeamSettings
from runner.team.play.environment import Environment
from runner.team.protocol.record import Ending, Phase, Turn
from runner.team.protocol.tools import ToolResult, json_object


@dataclass
class Loop:
    phase: Phase
    agent: Agent
    environment: Environment
    team: TeamSettings
    task_id: str
    consult: Callable[[], Awaitable[ToolResult]]
    """Gets the answer to the questions that were just posted."""
    may_remind: bool
    """The role owes an attestation, and has not been reminded of it."""
    _idle: int = 0
    _repeats: int = 0
    _last_call: str = ""

    async def play(self) -> Ending:
        ending: Ending | None = None
        while (left := self.phase.turns_allowed - self.phase.turns_used) > 0:
            if (ending or left == 1) and await self._remind(len(self.phase.turns) + 1):
                ending = None if ending == "done" else ending  # After a limit, one turn is all.
            elif ending:
                return ending
            try:
                turn = Turn(await self.agent.reply(self.phase))
            except ContextFullError:
                return "context_full"
            self.phase.turns.append(turn)
            outcome = await self._act(turn)
            if outcome == "container_wrecked":
                return outcome
            ending = ending or outcome
        return ending or "turns"

    async def _act(self, turn: Turn) -> Ending | None:
        reply, team = turn.reply, self.team
        if reply.ending == "bad_call" and not reply.tool_calls:
            self.phase.tell("bad_call")
            return None
        is_repeating, asks = False, 0
        for index, call in enumerate(reply.tool_calls):
            result = await self.environment.use(self.phase, index, call)
            is_sent = call["name"] == "ask" and not result.is_error
            turn.steps.append((call, await self.consult() if is_sent else result))
            asks += is_sent
            if result.limit == "container_wrecked":
                return "container_wrecked"
            if is_sent and self._interviews:
                self._last_call = ""  # What follows is no longer the same call in a row.
                continue  # The allowance bounds these, repeated or not.
            self._count_repeat(call["name"], call["arguments"])
            if self._repeats == team.repeats_to_warn:
                self.phase.tell("repeating")
            if team.repeats_after_warning:
                is_repeating |= self._repeats >= team.repeats_to_warn + team.repeats_after_warning
        if asks:
            self.phase.tell("questions_left", str(team.questions - self.environment.questions))
            turn.is_free = self._interviews and asks == len(reply.tool_calls)
        self._idle = 0 if reply.tool_calls else self._idle + 1
        if self.environment.seconds_left <= 0 and self.phase.definition.can("run"):
            return "tool_time"
        if reply.done or says_done(reply.text, anywhere=team.done_anywhere):
            return "done"
        if is_repeating or self._idle >= team.idle_turns:
            return "repeating" if is_repeating else "idle"
        if self._idle:
            self.phase.tell("idle")
        return None

    @property
    def _interviews(self) -> bool:
        return self.phase.prompts.roster.interviews(self.phase.role)

    def _count_repeat(self, name: str, arguments: str) -> None:
        call = json.dumps([name, json_object(arguments) or arguments], sort_keys=True)
        self._repeats = self._repeats + 1 if call == self._last_call else 1
        self._last_call = call

    async def _remind(self, number: int) -> bool:
        if not (self.may_remind and self.team.remind):
            return False
        state = read_attestation(
            await self.environment.attestation(self.phase, number), self.task_id
        )
        if state in ("pass", "fail"):
            return False
        self.may_remind = False
        self.phase.tell(state)
        return True
