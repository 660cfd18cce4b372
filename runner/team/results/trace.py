"""A team run as a trace: its phases, and in each the replies and the tool calls."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from leaderboard.folders import JOURNAL
from runner.config.values import validated
from runner.models import Message, Reply, ToolCall
from runner.models.prices import price_of
from runner.store.journal import Entry, read_entries
from runner.store.result import Result
from runner.team.agents.replies import with_written_calls
from runner.team.config import TeamConfig
from runner.team.definitions import with_definitions, with_seats
from runner.team.protocol.tools import json_object
from runner.trace import Calls, Span, Trace

_SHOWN = ("verdict", "failure_modes", "limits_hit")


def traces_of(folder: Path, result: Result) -> Iterator[Trace]:
    config = validated(with_seats(with_definitions(result.config)), TeamConfig)
    phases: dict[int, list[Entry]] = defaultdict(list)
    for entry in read_entries(folder / JOURNAL):
        entry.pop("changes", None)  # Whole files, which no span shows.
        phases[entry["position"]["phase"]].append(entry)
    calls = Calls(folder)
    spans = [_Phase(config, calls, entries).span() for entries in phases.values()]
    for span, phase in zip(spans, result.details.get("phases", []), strict=False):
        span.outputs["ending"] = phase["ending"]
    outputs = {key: result.details[key] for key in _SHOWN if result.details.get(key)}
    yield Trace(spans + calls.unplayed(), outputs=outputs)


@dataclass
class _Conversation:
    """A call shows the messages since the last one, or a trace would grow with the square."""

    unsent: list[Message]
    notices: list[list[str]]
    calls: tuple[ToolCall, ...] = ()

    def take(self, turn: int) -> list[Message]:
        told = self.notices[turn - 2] if 2 <= turn <= len(self.notices) else []
        messages = self.unsent + [{"role": "user", "content": text} for text in told]
        self.unsent = []
        return messages


class _Phase:
    def __init__(self, config: TeamConfig, calls: Calls, entries: list[Entry]) -> None:
        self._config, self._calls, self._entries = config, calls, entries
        place = entries[0]["position"]
        self._role = place["role"]
        self._span = Span(self._label(self._role), "AGENT", {"phase": place["phase"]}, {})
        self._asked = self._span
        """The `ask` that a teammate is answering."""
        told = {entry["position"]["role"]: entry["told"] for entry in entries if "told" in entry}
        roles = {entry["position"]["role"] for entry in entries}
        self._talks = {role: _opened(told.get(role)) for role in roles}

    def span(self) -> Span:
        for entry in self._entries:
            place = entry["position"]
            role, event = place["role"], place.get("event")
            if event == "answer" and "posted" in entry:
                self._answer(entry["posted"]["content"])
            elif event == "context_full":
                failed = Span(f"{role} turn {place['turn']}", "CHAT_MODEL", error=entry["error"])
                self._parent(role).children.append(failed)
            elif event == "end" and role == self._role and entry.get("attestation"):
                self._span.outputs["attestation"] = entry["attestation"]
            elif event is None:
                (self._add_tool if "call" in place else self._add_reply)(role, entry)
        return self._span

    def _add_reply(self, role: str, entry: Entry) -> None:
        talk, turn = self._talks[role], entry["position"]["turn"]
        reply = Reply.from_entry(entry)
        talk.calls = tuple(reply.tool_calls or with_written_calls(reply).tool_calls)
        name, price = f"{role} turn {turn}", price_of(self._config.model_of(role))
        self._parent(role).children += self._calls.spans(name, entry, talk.take(turn), price)

    def _add_tool(self, role: str, entry: Entry) -> None:
        talk, index, result = self._talks[role], entry["position"]["call"], entry["result"]
        call = talk.calls[index]
        arguments = json_object(call["arguments"]) or call["arguments"]
        span = Span(call["name"] or "unreadable call", "TOOL", arguments, result["text"])
        span.seconds = result.get("seconds", 0)
        span.error = result["text"][:200] if result.get("is_error") else None
        self._parent(role).children.append(span)
        identifier = call["id"] or f"call{index}"
        talk.unsent.append({"role": "tool", "tool_call_id": identifier, "content": result["text"]})
        if call["name"] == "ask" and "posted" in entry:
            self._asked = Span(self._label(entry["posted"]["to"]), "AGENT", arguments)
            span.children.append(self._asked)
            self._answer(f"Error: the {entry['posted']['to']} gave no answer")

    def _answer(self, text: str) -> None:
        """The journal has only that the questions were sent. The asker was told the answer."""
        self._asked.outputs = self._span.children[-1].outputs = text
        self._talks[self._role].unsent[-1]["content"] = text

    def _parent(self, role: str) -> Span:
        return self._span if role == self._role else self._asked

    def _label(self, role: str) -> str:
        return f"{role}: {self._config.model_of(role).title}"


def _opened(told: dict[str, Any] | None) -> _Conversation:
    """Format 1 has no prompts in its journal, nor has a phase that did not end."""
    if told is None:
        return _Conversation([], [])
    opening = [("system", told["system"]), ("user", told["opening"])]
    return _Conversation([{"role": r, "content": text} for r, text in opening], told["notices"])
