"""Double-entry postings, in the form that the accountant's program imports."""

import csv

from books.money import euros

BANK, RECEIVABLES, SUSPENSE, MEMBERS_CREDIT, LOSSES = "2800", "2000", "2890", "3700", "7800"


def postings(result):
    """(debit, credit, cents, note), with the amount always positive."""
    for allocation in result.allocations:
        yield BANK, RECEIVABLES, allocation.cents, f"{allocation.bank_id} for {allocation.due}"
    for due, amount in result.written_off.items():
        yield LOSSES, RECEIVABLES, amount, f"rest of {due}"
    for member, amount in result.credit.items():
        yield BANK, MEMBERS_CREDIT, amount, f"held for {member}"
    for bank_id, amount in result.suspense.items():
        sides = (BANK, SUSPENSE) if amount > 0 else (SUSPENSE, BANK)
        yield *sides, abs(amount), bank_id


def write(result, file):
    writer = csv.writer(file, delimiter=";")
    writer.writerow(["debit", "credit", "amount", "note"])
    for debit, credit, amount, note in postings(result):
        writer.writerow([debit, credit, euros(amount), note])
