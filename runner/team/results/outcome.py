"""From what happened in a run, and its score, to its result."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from leaderboard.text import count
from runner.models.usage import Usage
from runner.store.result import Outcome
from runner.team.play.team_run import TeamRun
from runner.team.protocol.messages import copied_share
from runner.team.protocol.record import Phase
from runner.team.results.forbidden import forbidden_attempt
from runner.team.results.summary import model_key, no_tool_note
from runner.team.tasks.source import Score

_FAILURES = ("context_full", "container_wrecked")


def outcome_of(played: TeamRun, score: Score) -> Outcome:
    phases, agents, roster = played.conversations, played.agents, played.config.roster
    forbidden = {role: Counter[str]() for role in agents}
    for phase in phases:
        for call, _ in (step for turn in phase.turns for step in turn.steps):
            forbidden[phase.role].update(filter(None, [forbidden_attempt(phase, call)]))
    usages = [agent.usage for agent in agents.values()]
    limits = sorted({limit for phase in phases for limit in phase.limits_hit})
    roles = {
        role: {
            "turns": sum(phase.turns_used for phase in phases if phase.role == role),
            "tokens_in": agent.usage.tokens_in,
            "tokens_out": agent.usage.tokens_out,
            "forbidden_attempts": forbidden[role].total(),
        }
        for role, agent in agents.items()
    }
    metrics = {
        "pass": score["pass"],
        "partial_score": score["secondary"]["partial_score"],
        "workspace_score": score["workspace_score"],
        "checks_passed": score["secondary"]["checks_passed"],
        "checks_total": score["secondary"]["checks_total"],
        "turns": sum(phase.turns_used for phase in phases),
        "tool_calls": sum(len(turn.steps) for phase in phases for turn in phase.turns),
        "repair_rounds": played.phases[-1].prompts.repair_round,
        "questions_asked": played.environment.questions,
        "forbidden_attempts": sum(counts.total() for counts in forbidden.values()),
        "spec_copied_share": copied_share(played.problem.spec, played.environment.messages),
        "total_llm_calls": sum(usage.calls for usage in usages),
        "total_tokens_in": _total(usage.tokens_in for usage in usages),
        "total_tokens_out": _total(usage.tokens_out for usage in usages),
        "total_tokens_cached": _total(usage.tokens_cached for usage in usages),
        "cut_replies": sum(usage.cut_replies for usage in usages),
        "roles": roles,
    }
    if any(map(roster.interviews, roster.members)):
        metrics["unreadable_answers"] = played.environment.unreadable_answers
    details = {
        "score": score,
        "verdict": score["attestation"] if score["attestation"] in ("pass", "fail") else None,
        "failure_modes": [*score["failure_modes"], *(name for name in limits if name in _FAILURES)],
        "limits_hit": limits,
        "phases": [_described(phase) for phase in played.phases],
        "forbidden": {role: dict(counts) for role, counts in forbidden.items() if counts},
        "restarts": played.environment.restarts,
    }
    if "untouched_score" in score:
        metrics["untouched_score"] = score["untouched_score"]
    steps = (step for phase in phases for turn in phase.turns for step in turn.steps)
    if lacked := played.problem.lacked(result.text for _, result in steps):
        details["lacked"] = lacked
    seats = {roster.seat(role) for role in agents}
    provenance = {
        "model_ids": sorted({i for usage in usages for i in usage.model_ids}),
        "sent": _sent(usages),
        "sent_by_seat": {
            seat: _sent(agent.usage for role, agent in agents.items() if roster.seat(role) == seat)
            for seat in sorted(seats)
        },
    }
    notes = _notes(played)
    if score.get("untouched_score") == 1:
        notes.append(f"{played.config.task} passes all its checks with no work done")
    if unparsed := score.get("unparsed_checks"):
        notes.append(
            f"the grader of {played.config.task} has {count(unparsed, 'check')} "
            "that the shell cannot parse, and so no work can pass"
        )
    return Outcome(metrics=metrics, details=details, provenance=provenance, notes=notes)


def _described(phase: Phase) -> dict[str, Any]:
    answers = {"answers": _described(phase.answers)} if phase.answers else {}
    return {"role": phase.role, "turns": phase.turns_used, "ending": phase.ending} | answers


def _total(counts: Iterable[int | None]) -> int | None:
    known = [count for count in counts if count is not None]
    return sum(known) if known else None


def _sent(usages: Iterable[Usage]) -> list[dict[str, Any]]:
    sent: list[dict[str, Any]] = []
    for settings in (settings for usage in usages for settings in usage.sent):
        sent += [] if settings in sent else [settings]
    return sent


def _notes(played: TeamRun) -> list[str]:
    notes = set()
    for role, agent in played.agents.items():
        notes.update(agent.usage.notes(agent.model, model_key(played.config, role)))
        turns = [turn for phase in played.phases if phase.role == role for turn in phase.turns]
        is_asked = bool(turns and agent.usage.calls)
        if is_asked and not agent.in_text and not any(turn.steps for turn in turns):
            notes.add(no_tool_note(agent.model.title, f"the {role}"))
    if played.config.roster.can("interface") and played.problem.interface is None:
        notes.add("a task has no interface.md, so its checks may need names that no answer gives")
    if played.environment.unreadable_answers:
        notes.add("some yes-or-no answers could not be read, and went as unspecified")
    if played.environment.restarts:
        notes.add("a run was resumed without its /tmp and background processes; the agent was told")
    return sorted(notes)
