"""Between a `grade.sh` in the original's format and our `score.json`."""

import json
from dataclasses import dataclass
from typing import Any

from generators.grading import CheckResult, Grade
from generators.score import Attestation, score
from generators.textfiles import decode
from runner.team.protocol.tools import json_object
from runner.team.tasks.source import Score


@dataclass(frozen=True)
class _Reported(Grade):
    """Such a grader works out its own figures, and may name only the checks that failed."""

    is_pass: bool
    share: float

    @property
    def passed(self) -> bool:
        return self.is_pass

    @property
    def workspace_score(self) -> float:
        return self.share


def shown_attestation(passing_text: str | None, task_id: str) -> str:
    """Many graders score the attestation. They always see a pass, and so judge the work alone."""
    own = json_object(passing_text or "") or {}
    return json.dumps({"checklist": [], **own, "task_id": task_id, "verdict": "pass"})


def reported_score(report: bytes | None, attestation: Attestation) -> Score | None:
    """None unless the report holds a verdict, and a partial score from 0 to 1 if it has one."""
    said = json_object(decode(report or b"", errors="replace")) or {}
    figures = said | (said["secondary"] if isinstance(said.get("secondary"), dict) else {})
    if (is_pass := said.get("pass")) not in (True, False):
        return None
    passed, total = figures.get("checks_passed"), figures.get("checks_total")
    has_counts = type(passed) is int and type(total) is int and total > 0
    share = figures.get("partial_score", passed / total if has_counts else float(is_pass))  # type: ignore[operator]
    if not (isinstance(share, int | float) and 0 <= share <= 1):
        return None
    result = score(_Reported(_checks(said), bool(is_pass), float(share)), attestation)
    if has_counts:
        result["secondary"] |= {"checks_passed": passed, "checks_total": total}
    return result


def unfinished_score(cause: str, attestation: Attestation) -> Score:
    """For work that hangs or crashes its grader."""
    return score(Grade((CheckResult("grader_finishes", "goal", False, cause),)), attestation)


def _checks(said: dict[str, Any]) -> tuple[CheckResult, ...]:
    def items(key: str) -> list[Any]:
        return said[key] if isinstance(said.get(key), list) else []

    checks = {
        str(item.get("id")): (item.get("ok") is True, str(item.get("note") or "")[:400])
        for item in items("checklist")
        if isinstance(item, dict)
    }
    checks = {str(name): (False, "") for name in items("failure_modes")} | checks
    return tuple(CheckResult(name[:200], "goal", *check) for name, check in checks.items())
