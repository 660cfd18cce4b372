"""What a model is asked, and what it answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Literal, Protocol, Self, TypedDict

from runner.errors import JobError

Message = dict[str, Any]
"""A chat message in OpenAI's shape."""

Ending = Literal[
    "complete",
    "cut",
    "bad_call",
    "fault",
    "unknown",
    "filtered",
    "window_full",
    "prompt_cut",
    "other_model",
    "model_changed",
    "limit_too_high",
    "refused",
    "quota_spent",
    "key_refused",
    "no_such_model",
]
"""How a call ended. `endings.py` decides it, and `caller.py` what follows."""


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
    earlier: Sequence["Reply"] = ()
    """The replies behind the assistant messages."""
    suffices: "Callable[[Reply], bool] | None" = None
    """Whether a reply that was cut already holds its answer."""
    max_tokens: int | None = None
    """The caller sets it for each try."""


@dataclass
class Reply:
    """None always means unknown, never zero."""

    text: str | None = None
    tool_calls: list[ToolCall] = field(default_factory=list)
    message: Message | None = None
    """The assistant's message whole. Its signatures and thinking blocks must go back unchanged."""
    echo: str | None = None
    """The text that goes back, where the message's own cannot: it invents a result, say."""
    is_mended: bool = False
    """`text` and `tool_calls` are as the model meant them. Not so in an entry of format 1."""
    finish_reason: str | None = None
    ending: Ending | None = None
    native_reason: str | None = None
    """The provider's own word for the ending."""
    done: bool = False
    """A `ToolCallAdapter` says that its role has finished."""
    tokens_in: int | None = None
    tokens_out: int | None = None
    tokens_cached: int | None = None
    tokens_cache_written: int | None = None
    tokens_reasoning: int | None = None
    latency_ms: float | None = None
    cost_usd: float | None = None
    reported_usd: float | None = None
    """The cost that the provider itself gave."""
    has_own_price: bool = False
    """`cost_usd` follows from a price that the user gave."""
    unconfirmed: dict[str, float] | None = None
    """Where no usage came: the most that it can have been, as `tokens_in`, `tokens_out`, `usd`."""
    limit: int | None = None
    """The output limit that it was asked with."""
    tries_before: int | None = None
    """How many tries at its position were discarded before it."""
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
    @property
    def takes_limit(self) -> bool:
        """Whether a request's `max_tokens` is sent."""

    async def complete(self, request: Request) -> Reply:
        """One try. Raises `CallError` for a provider's fault; the caller retries."""

    async def close(self) -> None: ...


class ContextFullError(JobError):
    """The conversation no longer fits the model's context window."""
