from collections import Counter

from books.money import euros

AGES = ((30, "up to 30 days"), (90, "31 to 90 days"), (None, "over 90 days"))


def aged(ledger, result, today):
    totals = dict.fromkeys((label for _, label in AGES), 0)
    for due_id, amount in result.open.items():
        days = (today - ledger.dues[due_id].issued).days
        totals[next(label for most, label in AGES if most is None or days <= most)] += amount
    return totals


def takings(ledger, result):
    by_hut = Counter()
    for allocation in result.allocations:
        by_hut[ledger.dues[allocation.due].hut] += allocation.cents
    return by_hut


def summary(ledger, result, today):
    sections = {
        "Received": takings(ledger, result),
        "Still owed": aged(ledger, result, today),
        "Written off": result.written_off,
        "Members' credit": result.credit,
        "In suspense": result.suspense,
    }
    for title, amounts in sections.items():
        yield f"{title:<24}{euros(sum(amounts.values())):>10}"
        for label, amount in amounts.items():
            yield f"  {label:<22}{euros(amount):>10}"
