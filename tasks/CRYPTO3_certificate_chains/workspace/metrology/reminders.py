"""Tells a laboratory which of its weighbridges are due for calibration."""

from dataclasses import dataclass
from datetime import date, timedelta

NOTICE = timedelta(weeks=6)


@dataclass(frozen=True)
class Reminder:
    bridge: str
    last_day: date
    overdue: bool


def due(issued, laboratory, today):
    """The soonest first. A bridge that has been certified again is judged by its newest paper."""
    last_days = {}
    for certificate in issued:
        if certificate.issuer == laboratory and not certificate.authority:
            known = last_days.get(certificate.subject, date.min)
            last_days[certificate.subject] = max(known, certificate.last_day)
    reminders = [
        Reminder(bridge, last_day, last_day < today)
        for bridge, last_day in last_days.items()
        if last_day <= today + NOTICE
    ]
    return sorted(reminders, key=lambda reminder: (reminder.last_day, reminder.bridge))
