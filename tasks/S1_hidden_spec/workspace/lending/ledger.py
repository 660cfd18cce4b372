from dataclasses import dataclass


@dataclass(frozen=True)
class Entry:
    member_id: str
    kind: str
    cents: int


class Ledger:
    """Accounts as the member sees them: a payment is positive, and a charge is negative."""

    def __init__(self):
        self._entries = []

    def post(self, member_id, kind, cents):
        self._entries.append(Entry(member_id, kind, cents))

    def entries(self, member_id):
        return [entry for entry in self._entries if entry.member_id == member_id]

    def balance(self, member_id):
        return sum(entry.cents for entry in self.entries(member_id))
