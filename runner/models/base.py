"""What a model is asked, and what it answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Protocol, Self, TypedDict

from runner.errors import JobError

Message = dict[str, Any]
"""A chat message in OpenAI's shape."""


class ToolCall(TypedDict):
    id: str
    name: str
    arguments: str
    """As the model wrote them, so perhaps not JSON."""


@dataclass(frozen=True)
class Request:
    messages: Sequence[Message]
    tools: Sequence[Mapping[str, Any]] = ()
    """Each has `name`, `description` and `parameters`."""
    seed: int | None = None
    conversation: str | None = None
    """Names a conversation that will go on. None for a single question."""


@dataclass
class Reply:
    """None always means unknown, never zero."""

    text: str | None = None
    tool_calls: list[ToolCall] = field(default_factory=list)
    message: Message | None = None
    """The assistant's message whole. Its signatures and thinking blocks must go back unchanged."""
    finish_reason: str | None = None
    done: bool = False
    """A `ToolCallAdapter` says that its role has finished."""
    tokens_in: int | None = None
    tokens_out: int | None = None
    tokens_cached: int | None = None
    tokens_reasoning: int | None = None
    latency_ms: float | None = None
    cost_usd: float | None = None
    model_id: str | None = None
    sent: dict[str, Any] | None = None
    """The settings as they went over the wire."""
    changes: list[str] = field(default_factory=list)
    """How `sent` differs from what the user asked for."""

    def to_entry(self) -> dict[str, Any]:
        kept = {k: v for k, v in vars(self).items() if v is not None and v is not False and v != []}
        return {"text": self.text} | kept

    @classmethod
    def from_entry(cls, entry: Mapping[str, Any]) -> Self:
        return cls(**{item.name: entry[item.name] for item in fields(cls) if item.name in entry})


class Model(Protocol):
    async def complete(self, request: Request) -> Reply:
        """One try. Raises `CallError` for a provider's fault; the caller retries."""

    async def close(self) -> None: ...


class ContextFullError(JobError):
    """The conversation no longer fits the model's context window."""
