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
    _cuts: set[tuple[int | None, int | None]] = field(default_factory=set)
    """The limit and the length of each."""
    model_ids: set[str] = field(default_factory=set)
    sent: list[dict[str, Any]] = field(default_factory=list)
    changes: set[str] = field(default_factory=set)

    def add(self, reply: Reply) -> None:
        self.calls += 1
        for name in ("tokens_in", "tokens_out", "tokens_cached", "tokens_reasoning"):
            if (tokens := getattr(reply, name)) is not None:
                setattr(self, name, (getattr(self, name) or 0) + tokens)
        if reply.finish_reason == "length":
            self.cut_replies += 1
            length = reply.tokens_out and reply.tokens_out + (reply.tokens_reasoning or 0)
            self._cuts.add((reply.limit, length))
        if reply.model_id:
            self.model_ids.add(reply.model_id)
        if reply.sent is not None and (sent := _with_seed_named(reply.sent)) not in self.sent:
            self.sent.append(sent)
        self.changes.update(reply.changes)

    def notes(self, model: ModelConfig, key: str = "model") -> list[str]:
        """`key` is where the config has that model."""
        notes = sorted(self.changes | {_about_a_cut(model, key, *cut) for cut in self._cuts})
        if model.served_as:
            notes.append(f"it answered in place of {model.name}")
        return [f"{model.title}: {note}" for note in notes]


def without_advice(note: str) -> str:
    """One run cannot tell whether a model can call tools, though release 0.1.0 took it to."""
    return note.removesuffix(". If it cannot, use model.tool_calling=text")


def _about_a_cut(model: ModelConfig, key: str, limit: int | None, length: int | None) -> str:
    """Raising a limit helps only if that limit is what cut the reply."""
    said = "replies were cut at a token limit (cut_replies)."
    ours = [each for each in (model.max_tokens, model.max_tokens_cap) if isinstance(each, int)]
    limit = limit or min(ours, default=None)
    if not (limit and ours) or limit < min(ours) or (length and 2 * length < limit):
        return f"{said} It was not {key}.max_tokens, but the server's own or its context window"
    return f"{said} Raise {key}.max_tokens" + "_cap" * (limit == model.max_tokens_cap)


def _with_seed_named(sent: dict[str, Any]) -> dict[str, Any]:
    named = {key: _with_seed_named(v) if isinstance(v, dict) else v for key, v in sent.items()}
    return named | {"seed": "derived for each call"} if "seed" in named else named
