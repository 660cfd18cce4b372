"""What happened in a run. The metrics and the transcript are both made from it."""

from dataclasses import dataclass, field
from typing import Literal

from runner.models import Reply, ToolCall
from runner.team.protocol.tools import ToolResult
from runner.team.roles import RoleName

Ending = Literal[
    "done", "turns", "idle", "repeating", "tool_time", "context_full", "container_wrecked"
]


@dataclass
class Turn:
    reply: Reply
    """With its calls in `tool_calls`, however the model wrote them."""
    steps: list[tuple[ToolCall, ToolResult]] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    """What the runner told the agent afterwards."""


@dataclass
class Phase:
    number: int
    role: RoleName
    repair_round: int
    turns_allowed: int
    system: str = ""
    opening: str = ""
    turns: list[Turn] = field(default_factory=list)
    ending: Ending | None = None
    attestation: str | None = None
    """As it stood when the phase had ended."""

    def position(self, **within: int | str) -> dict[str, int | str]:
        return {"phase": self.number, "role": self.role, **within}

    @property
    def limits_hit(self) -> set[str]:
        hit = {result.limit for turn in self.turns for _, result in turn.steps} | {self.ending}
        hit |= {"max_tokens" for turn in self.turns if turn.reply.finish_reason == "length"}
        return {limit for limit in hit if limit and limit != "done"}
