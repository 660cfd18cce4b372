"""Plays a visit to the desk as the kiosk would, and reports what each step gave."""

from datetime import date

from lending.desk import Desk, DeskError
from lending.ledger import Ledger
from lending.opening import Calendar
from lending.records import Member, Tool


def play(settings, tools, members, steps):
    ledger = Ledger()
    calendar = Calendar.from_settings(settings)
    desk = Desk(calendar, ledger, [Tool(**t) for t in tools], [Member(**m) for m in members])
    results = []
    for method, *args in steps:
        owner = ledger if method in ("post", "entries") else desk
        args = [date.fromisoformat(a) if str(a).count("-") == 2 else a for a in args]
        try:
            results.append(getattr(owner, method)(*args))
        except DeskError:
            results.append("refused")
    return results
