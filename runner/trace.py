"""A run as a tree of steps, which a benchmark builds from its journal for MLflow."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from leaderboard.folders import DISCARDED, JOURNAL
from runner.models import Message, Reply
from runner.models.prices import Price, cost_of
from runner.models.replies.messages import reasoning_of
from runner.store.journal import Entry, read_entries


@dataclass(slots=True)
class Span:
    """A journal has no clock, so spans are laid end to end by their durations."""

    name: str
    kind: Literal["AGENT", "CHAIN", "CHAT_MODEL", "TOOL"]
    inputs: Any = None
    outputs: Any = None
    children: list["Span"] = field(default_factory=list)
    is_parallel: bool = False
    """Its children begin together."""
    seconds: float = 0.0
    error: str | None = None
    model: str | None = None
    """Set for a call to a live model, as are the tokens and the cost where they are known."""
    tokens_in: int | None = None
    tokens_out: int | None = None
    cost_usd: float | None = None
    output_usd: float | None = None
    """The part of the cost that is for the reply."""

    def walk(self) -> Iterator["Span"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass
class Trace:
    spans: list[Span]
    """The children of its root, which the tracker makes from the run's result."""
    part: str = ""
    """What it shows, if not the whole run: `episode 3`."""
    outputs: Mapping[str, Any] = field(default_factory=dict)
    is_indexed: bool = True
    """Its spans go into MLflow's database, to be searched. One file is much faster to write."""


class Calls:
    """Makes the spans of a run's replies."""

    def __init__(self, folder: Path) -> None:
        self._discarded: dict[frozenset[Any], list[Entry]] = defaultdict(list)
        for entry in read_entries(folder / DISCARDED):
            del entry["position"]["try"]
            self._discarded[frozenset(entry["position"].items())].append(entry)

    def spans(
        self, name: str, entry: Entry, messages: Sequence[Message], price: Price | None
    ) -> list[Span]:
        """The reply that was played, after each try that was paid for and discarded."""
        tries = self._discarded.pop(frozenset(entry["position"].items()), [])
        before = [_discarded(name, one, price) for one in tries[: entry.get("tries_before", 0)]]
        return [*before, _call(name, entry, messages, price)]

    def unplayed(self) -> list[Span]:
        """The tries that no reply followed. Ask once every reply has had its spans."""
        tries = (entry for entries in self._discarded.values() for entry in entries)
        return [_discarded(_place(entry), entry, None) for entry in tries]


def journal_trace(folder: Path) -> Trace:
    """For any benchmark: each reply, named by its position."""
    calls, spans = Calls(folder), []
    for entry in read_entries(folder / JOURNAL, containing=b'"text"'):
        spans += calls.spans(_place(entry), entry, [], None)
    return Trace(spans + calls.unplayed())


def _place(entry: Entry) -> str:
    return " ".join(f"{key} {value}" for key, value in entry["position"].items()) or "call"


def _discarded(name: str, entry: Entry, price: Price | None) -> Span:
    span = _call(f"{name} (discarded)", entry, [], price)
    span.error = f"The reply was not played: {entry.get('ending', 'unknown')}"
    return span


def _call(name: str, entry: Entry, messages: Sequence[Message], price: Price | None) -> Span:
    reply = Reply.from_entry(entry)
    said: Message = {"role": "assistant", "content": reply.text or ""}
    if reply.tool_calls:
        said["tool_calls"] = [
            {
                "id": call["id"] or f"call{number}",
                "type": "function",
                "function": {"name": call["name"], "arguments": call["arguments"]},
            }
            for number, call in enumerate(reply.tool_calls)
        ]
    if reply.message not in (None, said) and (reasoning := reasoning_of(reply)):
        said["reasoning"] = reasoning
    outputs = {"choices": [{"message": said, "finish_reason": reply.finish_reason}]}
    span = Span(name, "CHAT_MODEL", {"messages": list(messages)} if messages else None, outputs)
    if source := entry.get("source"):
        span.name += f" ({source})"
        return span
    span.model = reply.model_id or "unknown"
    span.seconds, span.cost_usd = (reply.latency_ms or 0) / 1000, cost_of(reply, price)
    span.tokens_in, span.tokens_out = reply.tokens_in, reply.tokens_out
    if price and span.cost_usd is not None and (whole := price.of(reply)) is not None:
        prompt = price.of(replace(reply, tokens_out=0)) or 0
        span.output_usd = span.cost_usd * (1 - prompt / whole) if whole else 0
    return span
