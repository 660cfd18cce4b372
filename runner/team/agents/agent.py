"""Who takes a role's turns: a live model, or an agent that costs nothing."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from runner.config.schema import ModelConfig
from runner.errors import JobError, UserError
from runner.models import ContextFullError, Reply, Request
from runner.models.explanations import window_too_small
from runner.models.usage import Usage
from runner.seeds import derive_seed
from runner.store.journal import Position
from runner.team.agents.conversation import Conversation
from runner.team.agents.replies import with_written_calls
from runner.team.protocol.record import Phase

if TYPE_CHECKING:
    from runner.run import Run

Decide = Callable[[Phase], Awaitable[Reply]]
"""The next reply of a script, a recording or a player."""


@dataclass
class Agent:
    model: ModelConfig
    run: "Run"
    sample: object
    """All that tells this run's draws from another's."""
    decide: Decide | None = None
    usage: Usage = field(default_factory=Usage)
    _conversations: dict[str, Conversation] = field(default_factory=dict)

    @cached_property
    def in_text(self) -> bool:
        return writes_calls_in_text(self.model)

    async def reply(self, phase: Phase) -> Reply:
        """Raises `ContextFullError`, also where an earlier start of the run met one here."""
        position = next_position(phase)
        refusal = {**position, "event": "context_full"}
        if self.run.journal.get(refusal) is not None:
            raise ContextFullError
        try:
            if self.decide:
                return await self._decided(self.decide, phase, position)
            return await self._asked(phase, position)
        except ContextFullError as error:
            if not (phase.turns or self.decide):
                # A later phase opens with this run's messages, so other jobs may well fit.
                stop = UserError if phase.number == 1 and not phase.prompts.answering else JobError
                raise stop(window_too_small(error)) from None
            self.run.journal.add(refusal, {"error": str(error)})
            raise

    def leave(self, phase: Phase) -> None:
        self._conversations.pop(name := self._conversation(phase), None)
        self.run.end_conversation(name)

    def _conversation(self, phase: Phase) -> str:
        return f"{self.run.folder}:{phase.number}:{phase.role}"

    async def _asked(self, phase: Phase, position: Position) -> Reply:
        if (name := self._conversation(phase)) not in self._conversations:
            self._conversations[name] = Conversation(phase, self.in_text)
        earlier = [turn.reply for turn in phase.turns]
        if phase.prompts.team["history"] == "text" and not self.in_text:
            # The prompt does not grow by their calls, which must not look like a cut prompt.
            earlier = [Reply(reply.text, tokens_in=reply.tokens_in) for reply in earlier]
        request = Request(
            self._conversations[name].messages(),
            tools=[] if self.in_text else list(phase.tools.values()),
            seed=derive_seed(self.sample, position),
            conversation=name,
            earlier=earlier,
            suffices=_ran_on_after_its_calls,
        )
        seat = phase.prompts.roster.seat(phase.role)
        reply = await self.run.ask(self.model, position, request, seat=seat)
        self.usage.add(reply)
        if not self.in_text:
            return reply
        message = reply.message or {"content": reply.text}
        return with_written_calls(replace(reply, message=message))

    async def _decided(self, decide: Decide, phase: Phase, position: Position) -> Reply:
        if (entry := self.run.journal.get(position)) is not None:
            return Reply.from_entry(entry)
        reply = await decide(phase)
        self.run.journal.add(position, reply.to_entry() | {"source": self.model.agent_kind})
        return reply


def _ran_on_after_its_calls(reply: Reply) -> bool:
    """More room would only go into the results that the model has begun to invent."""
    return bool(reply.tool_calls and reply.echo and "<tool_result>" in str(reply.message))


def next_position(phase: Phase) -> Position:
    return phase.position(turn=len(phase.turns) + 1)


def writes_calls_in_text(model: ModelConfig) -> bool:
    if model.kind == "python" and model.tool_calling == "native":
        from runner.models.python import is_adapter

        return not is_adapter(model)
    return model.tool_calling == "text" and not model.is_free
