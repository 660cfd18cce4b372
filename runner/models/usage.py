"""The sum of a run's replies."""

from dataclasses import dataclass, field
from typing import Any

from runner.models.base import Reply


@dataclass
class Usage:
    calls: int = 0
    tokens_in: int | None = None
    tokens_out: int | None = None
    tokens_cached: int | None = None
    tokens_reasoning: int | None = None
    cost_usd: float | None = 0.0
    """Unknown as soon as one call's cost is: a partial sum would pass for the whole."""
    model_ids: set[str] = field(default_factory=set)
    sent: list[dict[str, Any]] = field(default_factory=list)
    changes: set[str] = field(default_factory=set)

    def add(self, reply: Reply) -> None:
        self.calls += 1
        for name in ("tokens_in", "tokens_out", "tokens_cached", "tokens_reasoning"):
            if (tokens := getattr(reply, name)) is not None:
                setattr(self, name, (getattr(self, name) or 0) + tokens)
        if reply.cost_usd is None or self.cost_usd is None:
            self.cost_usd = None
        else:
            # Rounded, so that the order in which replies arrive leaves no trace.
            self.cost_usd = round(self.cost_usd + round(reply.cost_usd, 12), 12)
        if reply.model_id:
            self.model_ids.add(reply.model_id)
        if reply.sent is not None and (sent := _with_seed_named(reply.sent)) not in self.sent:
            self.sent.append(sent)
        self.changes.update(reply.changes)


def _with_seed_named(sent: dict[str, Any]) -> dict[str, Any]:
    named = {key: _with_seed_named(v) if isinstance(v, dict) else v for key, v in sent.items()}
    return named | {"seed": "derived for each call"} if "seed" in named else named
