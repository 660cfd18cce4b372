"""Reconciles one statement with a ledger of two members."""

from datetime import date

from books import statement
from books.ledger import Due, Ledger, Member
from books.reconcile import reconcile

MEMBERS = [Member("ann", "Ann", ("AT1", "CH1")), Member("ben", "Ben", ("AT2",))]


def run(dues, text):
    ledger = Ledger(MEMBERS, [Due(d, m, date.fromisoformat(day), c, ref, "hut") for d, m, day, c, ref in dues])
    lines = statement.parse(text)
    result = reconcile(ledger, lines, date(2026, 1, 31))
    return {
        "booked": [line.booked for line in lines],
        "allocations": sorted([a.bank_id, a.due, a.cents] for a in result.allocations),
        **{name: getattr(result, name) for name in ("open", "written_off", "credit", "suspense")},
    }
