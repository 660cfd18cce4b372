"""From what happened in a run, and its score, to its result."""

from collections.abc import Iterable
from typing import Any

from runner.store.result import Outcome
from runner.team.agents import Agent
from runner.team.dialogue import copied_share
from runner.team.protocol import Protocol
from runner.team.suite import Score

_FAILURES = ("context_full", "container_wrecked")


def outcome_of(played: Protocol, score: Score) -> Outcome:
    phases, agents = played.phases, played.agents
    usages = [agent.usage for agent in agents.values()]
    limits = sorted({limit for phase in phases for limit in phase.limits_hit})
    roles = {
        role: {
            "turns": sum(len(phase.turns) for phase in phases if phase.role == role),
            "tokens_in": agent.usage.tokens_in,
            "tokens_out": agent.usage.tokens_out,
            "cost_usd": _cost([agent]),
        }
        for role, agent in agents.items()
    }
    metrics = {
        "pass": score["pass"],
        "partial_score": score["secondary"]["partial_score"],
        "workspace_score": score["workspace_score"],
        "checks_passed": score["secondary"]["checks_passed"],
        "checks_total": score["secondary"]["checks_total"],
        "turns": sum(len(phase.turns) for phase in phases),
        "tool_calls": sum(len(turn.steps) for phase in phases for turn in phase.turns),
        "repair_rounds": phases[-1].repair_round,
        "spec_copied_share": copied_share(played.problem.spec, played.site.messages),
        "total_llm_calls": sum(usage.calls for usage in usages),
        "total_tokens_in": _total(usage.tokens_in for usage in usages),
        "total_tokens_out": _total(usage.tokens_out for usage in usages),
        "total_tokens_cached": _total(usage.tokens_cached for usage in usages),
        "total_cost_usd": _cost(agents.values()),
        "roles": roles,
    }
    details = {
        "score": score,
        "verdict": score["attestation"] if score["attestation"] in ("pass", "fail") else None,
        "failure_modes": [*score["failure_modes"], *(name for name in limits if name in _FAILURES)],
        "limits_hit": limits,
        "phases": [{"role": p.role, "turns": len(p.turns), "ending": p.ending} for p in phases],
        "restarts": played.site.restarts,
    }
    sent: list[dict[str, Any]] = []
    for settings in (settings for usage in usages for settings in usage.sent):
        sent += [] if settings in sent else [settings]
    provenance = {
        "model_ids": sorted({i for usage in usages for i in usage.model_ids}),
        "sent": sent,
    }
    return Outcome(metrics=metrics, details=details, provenance=provenance, notes=_notes(played))


def _total(counts: Iterable[int | None]) -> int | None:
    known = [count for count in counts if count is not None]
    return sum(known) if known else None


def _cost(agents: Iterable[Agent]) -> float | None:
    """What a player's own agent costs is unknown to us."""
    costs = [None if a.model.agent_kind == "played" else a.usage.cost_usd for a in agents]
    return None if None in costs else round(sum(cost or 0.0 for cost in costs), 12)


def _notes(played: Protocol) -> list[str]:
    notes = set()
    for role, agent in played.agents.items():
        name = agent.model.title
        phases = [phase for phase in played.phases if phase.role == role]
        notes |= {f"{name}: {change}" for change in agent.usage.changes}
        if any(phase.ending == "context_full" and not phase.turns for phase in phases):
            notes.add(f"{name}: its context window was full at once. Try a lower model.max_tokens")
        turns = [turn for phase in phases for turn in phase.turns]
        if agent.usage.calls and not agent.in_text and not any(turn.steps for turn in turns):
            notes.add(f"{name}: a role called no tool. If it cannot, use model.tool_calling=text")
    if played.site.restarts:
        notes.add("a run was resumed without its /tmp and background processes; the agent was told")
    return sorted(notes)
