"""What happened in a run. The metrics and the transcript are both made from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from runner.models import Reply, ToolCall
from runner.team.protocol.prompts import Prompts
from runner.team.protocol.tools import ToolResult
from runner.team.roles import Role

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
    posted: ToolResult | None = None
    """How it went, where the reply was sent as an answer."""
    is_free: bool = False
    """It only asked or answered yes-or-no questions, and so used none of the role's turns."""


@dataclass
class Phase:
    """One conversation of one role."""

    number: int
    prompts: Prompts
    system: str = ""
    opening: str = ""
    turns: list[Turn] = field(default_factory=list)
    ending: Ending | None = None
    attestation: str | None = None
    """As it stood when the phase had ended."""
    answers: "Phase | None" = None
    """The conversation of the teammate who was asked in this phase. It has the same number."""

    @property
    def role(self) -> str:
        return self.prompts.name

    @property
    def definition(self) -> Role:
        return self.prompts.roster.acting(self.role)

    @property
    def tools(self) -> Mapping[str, dict[str, Any]]:
        return self.prompts.tools

    @property
    def turns_allowed(self) -> int:
        return self.prompts.turns

    @property
    def turns_used(self) -> int:
        return sum(not turn.is_free for turn in self.turns)

    def tell(self, notice: str, text: str = "") -> None:
        told = self.prompts.notice(notice, text)
        if self.turns:
            self.turns[-1].notices.append(told)
        else:
            self.opening += f"\n\n{told}"

    @property
    def told(self) -> dict[str, Any]:
        """All that the role was told apart from the results of tools."""
        notices = [turn.notices for turn in self.turns]
        return {"system": self.system, "opening": self.opening, "notices": notices}

    def position(self, **within: int | str) -> dict[str, int | str]:
        return {"phase": self.number, "role": self.role, **within}

    @property
    def limits_hit(self) -> set[str]:
        hit = {result.limit for turn in self.turns for _, result in turn.steps} | {self.ending}
        hit |= {turn.posted.limit for turn in self.turns if turn.posted}
        hit |= {"max_tokens" for turn in self.turns if turn.reply.finish_reason == "length"}
        return {limit for limit in hit if limit and limit != "done"}
