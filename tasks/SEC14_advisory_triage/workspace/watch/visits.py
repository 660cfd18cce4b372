"""A kiosk can be updated only before the doors open, so few are done in a day."""

from dataclasses import dataclass
from datetime import date

from watch.calendar import staffed_days

KIOSKS_A_MORNING = 2


@dataclass(frozen=True)
class Visit:
    day: date
    kiosk: str
    late: bool


def plan(findings_by_kiosk, today):
    """The most pressing first. A kiosk with nothing to install needs no visit."""
    deadlines = []
    for kiosk, findings in findings_by_kiosk.items():
        if fixable := [finding.due for finding in findings if finding.upgrade]:
            deadlines.append((min(fixable), kiosk))
    mornings = (day for day in staffed_days(today) for _ in range(KIOSKS_A_MORNING))
    return [Visit(day, kiosk, day > due) for (due, kiosk), day in zip(sorted(deadlines), mornings)]
