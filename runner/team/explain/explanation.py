"""`explanation.json`: what became of each hidden rule."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from generators.explain import Wording, wordings
from generators.rules import Values
from generators.sandbox import Tree
from generators.task import Instance
from leaderboard.folders import FORMAT_VERSION, Json
from leaderboard.folders.explanation import STATES
from runner.team.explain.history import History


def explanation_of(
    instance: Instance, tree: Tree, values_in: Callable[[Tree], Values], history: History | None
) -> Json:
    """With no history, it tells only what the work follows."""
    final = values_in(tree)
    stages = history.stages if history else []
    staged = [None if stage.tree is None else values_in(stage.tree) for stage in stages]
    rules: dict[str, Json] = {}
    for name, wording in wordings(instance).items():
        rules[name] = rule = {
            "expected": instance.rules[name],
            **_finding(instance, name, final),
            "conventional": instance.task.rules.conventional[name],
            "words": wording.lines,
        }
        if history:
            rule |= _telling(wording, history)
            rule["phases"] = [
                {"phase": stage.phase, "role": stage.role}
                | _finding(instance, name, values)
                | {"verdict": stage.verdict}
                for stage, values in zip(stages, staged, strict=True)
            ]
            rule |= _course(rule["state"], rule["phases"], history.has_verifier)
    states = Counter(rule["state"] for rule in rules.values())
    totals: Json = {"rules": len(rules)} | {state: states[state] for state in STATES}
    if history:
        totals["repaired"] = sum(rule["repaired"] is True for rule in rules.values())
        waved = sum(rule["waved_through"] is True for rule in rules.values())
        totals["waved_through"] = waved if history.has_verifier else None
        totals["lacks_a_phase"] = None in staged
    return {
        "format_version": FORMAT_VERSION,
        "task_id": instance.task_id,
        "grader": instance.grader_digest,
        "rules": rules,
        "totals": totals,
    }


def _finding(instance: Instance, name: str, values: Values | None) -> Json:
    if values is None or name not in values:
        return {"found": None, "state": "unknown" if values is None else "broken"}
    if (found := values[name]) == instance.rules[name]:
        return {"found": found, "state": "kept"}
    is_guess = found == instance.task.rules.conventional[name]
    return {"found": found, "state": "guessed" if is_guess else "distorted"}


def _telling(wording: Wording, history: History) -> Json:
    holding = [message for message in history.messages if wording.is_in(message.content)]
    return {
        "in_message": bool(holding) if wording.against else None,
        "messages": [{"phase": m.phase, "role": m.role, "to": m.to} for m in holding],
    }


def _course(state: str, phases: list[Json], has_verifier: bool) -> dict[str, Any]:
    rejected = [phase for phase in phases if phase["verdict"] == "fail"]
    is_passed = any(phase["verdict"] == "pass" for phase in phases[-1:])
    return {
        "repaired": state == "kept" and _is_lost_in(phases),
        "caught": _is_lost_in(rejected) if has_verifier else None,
        "waved_through": (state != "kept" and is_passed) if has_verifier else None,
    }


def _is_lost_in(phases: list[Json]) -> bool | None:
    """None where only a phase that was not stored could tell."""
    states = {phase["state"] for phase in phases} - {"kept"}
    return None if states == {"unknown"} else bool(states)
