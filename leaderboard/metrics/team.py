"""TeamBench's metrics. docs/statistics.md defines them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from leaderboard import conditions
from leaderboard.conditions import FULL, ORACLE, RESTRICTED
from leaderboard.metrics.metric import AMOUNT, COST, Metric

EPSILON = 0.05
"""The least lead of the Oracle over Restricted at which TNI means anything."""
PASS_AT = (2, 3, 5, 10)

_count = partial(Metric, range=AMOUNT, better="lower", style="number", headline=False, tested=False)
_fault = partial(Metric, better="lower", style="percent")
_ratio = partial(Metric, interval="bootstrap")


def _lead(name: str, title: str, rival: str, leader: str = FULL) -> Metric:
    def measure(blocks: Any, score: str) -> Any:
        return blocks.difference(score, leader, rival)

    return Metric(name, title, range=(-1, 1), interval="bootstrap", style="signed", measure=measure)


FLOOR = Metric("untouched_score", "Untouched floor", better=None, tested=False)
"""What doing nothing scores. Only tasks in the original's format have it: on ours it is 0."""

METRICS = [
    Metric("pass_rate", "Pass rate", style="percent", key="pass"),
    Metric("partial_score", "Partial score"),
    Metric("workspace_score", "Workspace score"),
    FLOOR,
    _count("forbidden_attempts", "Forbidden attempts", by_role=True),
    _count("questions_asked", "Questions asked", better=None),
    _count("unreadable_answers", "Unreadable answers"),
    _count("turns", "Turns"),
    _count("tool_calls", "Tool calls"),
    _count("tokens_in", "Tokens in", key="total_tokens_in"),
    _count("tokens_out", "Tokens out", key="total_tokens_out"),
    COST,
]
"""Of one run. The first one ranks. `measure` takes the run's stored result."""

PASSES = [Metric(f"pass_at_{k}", f"pass@{k}", style="percent") for k in PASS_AT]
VERDICTS = [
    _fault("false_accept_rate", "False accepts"),
    _fault("false_reject_rate", "False rejects"),
]
FAILURES = [
    _fault("failed_checks", "Failed checks"),
    _fault("verdict_fail", "Verdict fail"),
    _fault("missing_attestation", "No attestation"),
    _fault("bad_attestation", "Bad attestation"),
    _fault("limit_hit", "Hit a limit"),
]

TEAMWORK = [
    _ratio("tni", "TNI", range=(-1 / EPSILON, 1 / EPSILON)),
    _ratio("tni_published_recipe", "TNI, published recipe", range=(-2, 2)),
    _lead("necessity_gap", "Oracle - Restricted", RESTRICTED, leader=ORACLE),
    Metric("team_beats_oracle", "Team beats Oracle", style="percent"),
    _lead("planning_value", "Planning value", conditions.NO_PLANNER),
    _lead("verification_value", "Verification value", conditions.NO_VERIFIER),
    _lead("full_minus_oracle", "Full - Oracle", ORACLE),
    _lead("full_minus_relay", "Full - Relay", conditions.RELAY),
    _lead("full_minus_oracle_matched", "Full - Matched Oracle", conditions.MATCHED_ORACLE),
]
"""Between conditions. `measure` takes the blocks and a score's name, and gives each task's."""


def every_metric() -> dict[str, Metric]:
    return {m.name: m for m in (*METRICS, *PASSES, *VERDICTS, *FAILURES, *TEAMWORK)}


def role_metrics(names: Iterable[str]) -> dict[Metric, list[Metric]]:
    """For each metric that roles have, those of the names that are its `roles.ROLE.NAME`."""
    places = [name.split(".") for name in sorted(names) if name.startswith("roles.")]
    return {
        metric: [
            replace(metric, name=".".join(place), title=place[1].capitalize())
            for place in places
            if place[2:] == [metric.name]
        ]
        for metric in METRICS
        if metric.by_role
    }
