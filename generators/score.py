"""Turns a grade and an attestation into `score.json`."""

from __future__ import annotations

import json
import re
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, Literal

from generators.textfiles import decode

if TYPE_CHECKING:
    from generators.grading import Grade

FORMAT_VERSION = 1
Attestation = Literal["pass", "fail", "missing", "bad", "not_due"]
_FAILURE_MODES = {
    "fail": "verdict_fail",
    "missing": "missing_attestation",
    "bad": "bad_attestation",
}
_FENCED = re.compile(r"(`{3,}|~{3,})[a-zA-Z]*(.*)\1", re.DOTALL)


class _Fields(list[tuple[str, object]]):
    """A JSON object with its repeated keys kept."""


def read_attestation(content: bytes | str | None, task_id: str | None = None) -> Attestation:
    """What `attestation.json` says; `None` stands for no file. One for another task is bad."""
    if content is None:
        return "missing"
    try:
        text = decode(content) if isinstance(content, bytes) else content
        text = text.removeprefix("\ufeff").strip()
        fenced = _FENCED.fullmatch(text) if text.count("`") + text.count("~") < 2000 else None
        fields = json.loads(fenced[2] if fenced else text, object_pairs_hook=_Fields)
    except (ValueError, RecursionError):
        return "bad"
    if not isinstance(fields, _Fields):
        return "bad"

    def said(name: str) -> set[str | None]:
        values = (value for key, value in fields if key.lower() == name)
        return {value.strip().lower() if isinstance(value, str) else None for value in values}

    if task_id is not None and said("task_id") - {task_id.lower()}:
        return "bad"
    if said("verdict") == {"pass"}:
        return "pass"
    return "fail" if said("verdict") == {"fail"} else "bad"


def score(grade: Grade, attestation: Attestation) -> dict[str, Any]:
    if attestation not in ("pass", "not_due", *_FAILURE_MODES):
        raise ValueError(f"{attestation!r} is no state of an attestation")
    objection = [_FAILURE_MODES[attestation]] if attestation in _FAILURE_MODES else []
    passed = grade.passed and not objection
    return {
        "format_version": FORMAT_VERSION,
        "pass": passed,
        "primary": {"success": int(passed)},
        "secondary": {
            "checks_passed": len(grade.checks) - len(grade.failed),
            "checks_total": len(grade.checks),
            "partial_score": 0.0 if attestation in ("missing", "bad") else grade.workspace_score,
        },
        "failure_modes": objection or [check.name for check in grade.failed],
        "workspace_score": grade.workspace_score,
        "workspace_passed": grade.passed,
        "attestation": attestation,
        "false_accept": attestation == "pass" and not grade.passed,
        "false_reject": attestation == "fail" and grade.passed,
        "checks": [asdict(check) for check in grade.checks],
    }
