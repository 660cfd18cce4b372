from datetime import timedelta

from books.money import euros

TIME_TO_PAY = timedelta(days=30)


def letters(ledger, result, today):
    for member in ledger.members.values():
        overdue = [
            due
            for due in ledger.dues_of(member.id)
            if due.id in result.open and due.issued + TIME_TO_PAY < today
        ]
        if not overdue:
            continue
        text = [f"Dear {member.name},", "we have not yet had all of your payment for:"]
        for due in overdue:
            text.append(f"  {due.hut}, billed {due.issued}: {euros(result.open[due.id])}, {due.reference}")
        text.append("Please quote the reference. «people[0]», treasurer")
        yield "\n".join(text)
