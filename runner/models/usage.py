"""The sum of a run's replies."""

from dataclasses import dataclass, field
from typing import Any

from runner.config.schema import ModelConfig
from runner.models.base import Reply


@dataclass
class Usage:
    calls: int = 0
    tokens_in: int | None = None
    tokens_out: int | None = None
    tokens_cached: int | None = None
    tokens_reasoning: int | None = None
    cut_replies: int = 0
    model_ids: set[str] = field(default_factory=set)
    sent: list[dict[str, Any]] = field(default_factory=list)
    changes: set[str] = field(default_factory=set)

    def add(self, reply: Reply) -> None:
        self.calls += 1
        for name in ("tokens_in", "tokens_out", "tokens_cached", "tokens_reasoning"):
            if (tokens := getattr(reply, name)) is not None:
                setattr(self, name, (getattr(self, name) or 0) + tokens)
        self.cut_replies += reply.finish_reason == "length"
        if reply.model_id:
            self.model_ids.add(reply.model_id)
        if reply.sent is not None and (sent := _with_seed_named(reply.sent)) not in self.sent:
            self.sent.append(sent)
        self.changes.update(reply.changes)

    def notes(self, model: ModelConfig) -> list[str]:
        notes = sorted(self.changes)
        if self.cut_replies:
            key = "max_tokens_cap" if model.max_tokens_cap else "max_tokens"
            notes.append(f"replies were cut at a token limit (cut_replies). Raise model.{key}")
        if model.served_as:
            notes.append(f"it answered in place of {model.name}")
        return [f"{model.title}: {note}" for note in notes]


def _with_seed_named(sent: dict[str, Any]) -> dict[str, Any]:
    named = {key: _with_seed_named(v) if isinstance(v, dict) else v for key, v in sent.items()}
    return named | {"seed": "derived for each call"} if "seed" in named else named
